package neon

import (
	"errors"
	"regexp"
	"strings"
	"testing"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// That translated kernels are right is tested in their own packages, under qemu.

func translated(t *testing.T, arch string, describe func(c *build.Context, data operand.Mem)) (string, error) {
	t.Helper()
	c := build.NewContext()
	c.Function("kernel")
	c.SignatureExpr("func(data *byte, length int)")
	describe(c, operand.Mem{Base: c.Load(c.Param("data"), c.GP64())})
	c.RET()
	file, err := c.Result()
	if err != nil {
		t.Fatal(err)
	}
	return Translate(file, file.Functions()[0], arch)
}

func TestReservedRegistersStayFreeUnderPressure(t *testing.T) {
	text, err := translated(t, "armv8-a", func(c *build.Context, data operand.Mem) {
		numbers := make([]reg.GPVirtual, 40)
		for i := range numbers {
			numbers[i] = c.GP64()
			c.MOVQ(data.Offset(8*i), numbers[i])
		}
		for i, number := range numbers {
			c.MOVQ(number, data.Offset(-8*i))
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	if reserved := regexp.MustCompile(`\b[xwR](18|2[6-9]|30)\b`).FindString(text); reserved != "" || !strings.Contains(text, "[sp") {
		t.Errorf("want spills and no reserved register, but got %q in:\n%s", reserved, text)
	}
}

func TestNothingNewerThanTheArchitectureGetsIn(t *testing.T) {
	dot := func(c *build.Context, data operand.Mem) {
		v := c.YMM()
		c.Instruction(Native("sdot v1.4s, v1.16b, v1.16b", v, data))
		c.VMOVDQU(v, data)
	}
	if _, err := translated(t, "armv8.2-a+dotprod", dot); err != nil {
		t.Error(err)
	}
	if _, err := translated(t, "armv8-a", dot); !errors.Is(err, ErrUnsupported) {
		t.Errorf("a dot product for Armv8.0 gave %v", err)
	}
}

func TestAnUnknownInstructionIsNamed(t *testing.T) {
	_, err := translated(t, "armv8-a", func(c *build.Context, data operand.Mem) { c.AESENC(data, c.XMM()) })
	if !errors.Is(err, ErrUnsupported) || !strings.Contains(err.Error(), "AESENC") {
		t.Errorf("got %v", err)
	}
}
