package show_test

import (
	"fmt"
	"html"
	"os"
	"regexp"
	"strings"
)

// inWords catches stdout until the function that it returns prints it as text.
func inWords() (done func()) {
	file, err := os.CreateTemp("", "show-example")
	if err != nil {
		panic(err)
	}
	stdout := os.Stdout
	os.Stdout = file
	return func() {
		os.Stdout = stdout
		defer os.Remove(file.Name())
		defer file.Close()
		page, _ := os.ReadFile(file.Name())
		text := regexp.MustCompile(`<img[^>]*>`).ReplaceAllString(string(page), "[picture]")
		for line := range strings.Lines(regexp.MustCompile(`<[^>]*>`).ReplaceAllString(text, " ")) {
			if words := strings.Fields(html.UnescapeString(line)); len(words) > 0 {
				fmt.Println(strings.Join(words, " "))
			}
		}
	}
}
