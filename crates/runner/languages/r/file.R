writeLines("5 0 C", "MIND.OUT")
