package main

import "fmt"

func main() {
	var number int
	for {
		if _, err := fmt.Scan(&number); err != nil || number == 0 {
			return
		}
		fmt.Println(number)
	}
}
