from magicnumbers.cli import main

# Worker processes import this module again where they are spawned, as on Windows and macOS.
if __name__ == "__main__":
    main()
