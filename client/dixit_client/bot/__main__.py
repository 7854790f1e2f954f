from dixit_client.bot.cli import main

main()
