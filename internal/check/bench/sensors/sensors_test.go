package sensors

import (
	"strings"
	"testing"
	"testing/fstest"

	"example.com/glview/internal/job/backend"
)

func TestEachKindOfMachine(t *testing.T) {
	type texts = map[string]string
	const (
		device   = "class/drm/card1/device/"
		policy   = "devices/system/cpu/cpufreq/policy"
		smi      = "nvidia-smi"
		twoCards = "GPU-aa, 40, 210, 405, 20.5\nGPU-bb, 71, 2520, 10501, [N/A]\n"
	)
	card := &backend.Card{Node: "/dev/dri/card1"}
	desktop := texts{
		"class/hwmon/hwmon0/name": "nvme", "class/hwmon/hwmon0/temp1_input": "90000",
		"class/hwmon/hwmon1/name": "k10temp", "class/hwmon/hwmon1/temp1_input": "61500",
		policy + "0/scaling_cur_freq": "4000000", policy + "1/scaling_cur_freq": "5000000",
	}
	pi := texts{"class/thermal/thermal_zone0/type": "cpu-thermal", "class/thermal/thermal_zone0/temp": "82000", policy + "0/scaling_cur_freq": "2400000"}
	firmware := texts{"vcgencmd measure_clock arm": "frequency(0)=1500000000\n", "vcgencmd measure_clock v3d": "frequency(0)=960000000\n"}
	for name, c := range map[string]struct {
		card           *backend.Card
		files, answers texts
		want           Reading
	}{
		"a virtual machine": {},
		"a processor":       {nil, desktop, nil, Reading{Celsius: 61.5, MHz: 4500}},
		"software OpenGL":   {&backend.Card{Software: true}, desktop, nil, Reading{Celsius: 61.5, MHz: 4500}},
		"a silent card":     {card, desktop, nil, Reading{}},
		"amdgpu": {card, texts{
			device + "hwmon/hwmon4/temp1_input": "66000", device + "hwmon/hwmon4/temp2_input": "80000",
			device + "hwmon/hwmon4/freq1_input": "2300000000", device + "hwmon/hwmon4/freq2_input": "1000000000",
			device + "hwmon/hwmon4/power1_average": "250000000",
		}, nil, Reading{66, 2300, 1000, 250}},
		"i915": {card, texts{device + "drm/card1/gt_act_freq_mhz": "1300"}, nil, Reading{MHz: 1300}},
		"xe":   {card, texts{device + "tile0/gt0/freq0/act_freq": "2400", device + "hwmon/hwmon2/temp2_input": "58000"}, nil, Reading{Celsius: 58, MHz: 2400}},
		"Mali": {card, texts{
			device + "devfreq/fb000000.gpu/cur_freq": "850000000", "class/thermal/thermal_zone5/type": "gpu-thermal", "class/thermal/thermal_zone5/temp": "55000",
		}, nil, Reading{Celsius: 55, MHz: 850}},
		"a Pi's cores":          {nil, pi, firmware, Reading{Celsius: 82, MHz: 1500}},
		"a Pi's GPU":            {&backend.Card{Name: "V3D 7.1"}, pi, firmware, Reading{Celsius: 82, MHz: 960}},
		"one of two NVIDIAs":    {&backend.Card{Vendor: "NVIDIA Corporation", UUID: "bb"}, nil, texts{smi: twoCards}, Reading{71, 2520, 10501, 0}},
		"either of two NVIDIAs": {&backend.Card{Vendor: "NVIDIA Corporation"}, nil, texts{smi: twoCards}, Reading{}},
		"NVIDIA on Windows":     {&backend.Card{Vendor: "NVIDIA Corporation"}, nil, texts{smi: "GPU-aa, 40, 210, 405, 20.5\r\n"}, Reading{40, 210, 405, 20.5}},
	} {
		files := fstest.MapFS{}
		for path, text := range c.files {
			files[path] = &fstest.MapFile{Data: []byte(text + "\n")}
		}
		run := func(program string, args ...string) string {
			return c.answers[program] + c.answers[program+" "+strings.Join(args, " ")]
		}
		if got := (system{files, run}).read(c.card); got != c.want {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}

func TestSummarizeSkipsWhatIsNotKnown(t *testing.T) {
	got := Summarize([]Reading{{Celsius: 50, MHz: 1000}, {Celsius: 70}, {Celsius: 60, MHz: 2000, Watts: 5}})
	if want := (Reading{Celsius: 70, MHz: 1500, Watts: 5}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
