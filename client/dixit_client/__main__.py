from dixit_client.cli import main

main()
