with open("MIND.OUT", "w") as output:
    print("5 0 C", file=output)
