module example.com/glview/tools/peers

go 1.26.0

require example.com/glview v0.0.0

require golang.org/x/sys v0.51.0 // indirect

replace example.com/glview => ../..
