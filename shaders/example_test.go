package shaders_test

import (
	"fmt"
	"log"
	"strings"

	"example.com/glview/shaders"
)

func ExampleFragment() {
	source, err := shaders.Fragment("fog", shaders.ES300, shaders.Exact)
	if err != nil {
		log.Fatal(err)
	}
	version, _, _ := strings.Cut(source, "\n")
	fmt.Println(version, strings.Contains(source, "void main()"))
	// Output: #version 300 es true
}
