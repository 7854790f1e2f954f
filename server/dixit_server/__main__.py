from dixit_server.cli import main

main()
