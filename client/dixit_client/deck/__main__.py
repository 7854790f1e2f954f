from dixit_client.deck.cli import main

main()
