// Predicts that the latest step comes again. Change `predict`.
// Predice que el último paso se repite. Cambia `predict`.
package main

import "fmt"

func predict(number, previous int) int {
	return (2*number-previous+999)%1000 + 1
}

func main() {
	var number, previous int
	for {
		if _, err := fmt.Scan(&number); err != nil || number == 0 {
			return
		}
		fmt.Println(predict(number, previous))
		previous = number
	}
}
