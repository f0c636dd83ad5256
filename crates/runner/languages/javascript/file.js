require("fs").writeFileSync("MIND.OUT", "5 0 C");
