package words_test

import (
	"fmt"

	"example.com/gridlab/gridlib/words"
)

func ExampleOf() {
	edge := words.Of("top", "위쪽")
	message := words.Of("%[1]d cells on the %[2]s edge", "%[2]s 가장자리의 %[1]d칸", 3, edge)
	fmt.Println(message.In(words.English))
	fmt.Println(message.In(words.Korean))
	fmt.Println(words.Korean.Say("100% English", ""))
	// Output:
	// 3 cells on the top edge
	// 위쪽 가장자리의 3칸
	// 100% English
}
