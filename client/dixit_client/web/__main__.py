from dixit_client.web.cli import main

main()
