module example.com/glview

go 1.26.0
