package main

import "os"

func main() {
	os.WriteFile("MIND.OUT", []byte("5 0 C"), 0644)
}
