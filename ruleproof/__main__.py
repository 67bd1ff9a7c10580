from ruleproof.cli import main

main()
