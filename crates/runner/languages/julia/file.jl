write("MIND.OUT", "5 0 C")
