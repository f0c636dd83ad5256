io.output("MIND.OUT"):write("5 0 C")
