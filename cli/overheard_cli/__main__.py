from overheard_cli.main import main

main()
