# `make run` and `make test` each work on a fresh machine that has Go.

RUN_PACKAGES  := gcc libc6-dev pkg-config libgl-dev libegl1 libegl-mesa0 libgl1-mesa-dri \
                 libglx-mesa0 libx11-dev libxcursor-dev libxi-dev libxinerama-dev libxrandr-dev libxxf86vm-dev
DIST_PACKAGES := $(RUN_PACKAGES) gcc-mingw-w64-x86-64-win32 gcc-aarch64-linux-gnu libc6-dev-arm64-cross zip
TEST_PACKAGES := $(DIST_PACKAGES) wine wine64 xauth libvulkan1 glslang-tools qemu-user binutils-aarch64-linux-gnu \
                 xvfb xdotool ffmpeg parallel chromium \
                 imagemagick libjpeg-turbo-progs libtiff-tools libheif-examples webp libgs-common \
                 fonts-dejavu-core fonts-lohit-deva fonts-noto-color-emoji fonts-wqy-microhei flake8 mypy python3-numpy
PEER_PACKAGES := gcc libc6-dev pkg-config libpixman-1-dev libsdl2-dev libyuv-dev

# These get a CPU-only binary, which Go builds without a C compiler.
PLATFORMS := linux/arm64 darwin/arm64 darwin/amd64 windows/amd64

LINT_VERSION := v2.15.0
LINT         := bin/tools/$(LINT_VERSION)/golangci-lint

.PHONY: run build dist gpu-report peers jobs test lint generated cross drivers arm unit test-packages clean
.NOTPARALLEL:

# Open the viewer. With no display, render a demo through OpenGL instead, and
# check it against the reference.
run: build
ifneq ($(DISPLAY),)
	bin/glview view
else
	bin/glview render window --backend gl -o out/window.png
	bin/glview verify window
	@echo "The picture is out/window.png."
endif

build:
	@scripts/install-packages $(RUN_PACKAGES)
	CGO_ENABLED=1 go build -buildvcs=auto -o bin/glview ./cmd/glview

dist:
	@scripts/install-packages $(DIST_PACKAGES)
	scripts/dist $(PLATFORMS)

# Time the cpu renderer beside pixman, SDL, libyuv, vips and ffmpeg.
# Flags go in ARGS: make peers ARGS='-size 4K -threads 1'
peers:
	@scripts/install-packages $(PEER_PACKAGES) ffmpeg libvips-tools
	@CGO_ENABLED=1 go run -C tools/peers . $(ARGS)

# Time whole commands beside vips, ffmpeg and ImageMagick, in about two minutes.
jobs: build
	@scripts/install-packages ffmpeg libvips-tools imagemagick libjpeg-turbo-progs fonts-dejavu-core
	@go run ./tools/jobs $(ARGS)

# For a machine that has a GPU driver and nothing else: unpack, and run gpu-report.
gpu-report:
	@scripts/install-packages gcc libc6-dev pkg-config libgl-dev
	CGO_ENABLED=1 go build -tags headless -buildvcs=auto -trimpath -ldflags=-s -o dist/gpu-report/glview ./cmd/glview
	cp scripts/gpu-report dist/gpu-report/
	tar -czf dist/gpu-report.tar.gz -C dist gpu-report/glview gpu-report/gpu-report

test: lint generated cross arm unit drivers

# Each build variant has files that the others leave out.
lint: test-packages $(LINT)
	CGO_ENABLED=1 $(LINT) run ./...
	CGO_ENABLED=0 $(LINT) run ./...
	CGO_ENABLED=1 $(LINT) run --build-tags purego ./...
	CGO_ENABLED=1 $(LINT) run --build-tags headless,drivers ./...
	CGO_ENABLED=0 GOARCH=arm64 $(LINT) run ./...
	cd internal/core/kernel/gen && "$(CURDIR)/$(LINT)" run ./...
	@scripts/install-packages $(PEER_PACKAGES)
	cd tools/peers && CGO_ENABLED=1 "$(CURDIR)/$(LINT)" run ./...
	cd tools/keyer && flake8 && mypy

generated: test-packages
	scripts/check-generated
	go test -C internal/core/kernel/gen ./neon

# The programs are only for tests, so the C, which is the slow part, is not optimised.
cross: test-packages
	for platform in $(PLATFORMS); do \
		CGO_ENABLED=0 GOOS=$${platform%/*} GOARCH=$${platform#*/} go build -trimpath -ldflags=-s -o /dev/null ./cmd/glview || exit; \
	done
	CGO_CFLAGS=-O0 scripts/cross linux/arm64 go build -trimpath -ldflags=-s -o /dev/null ./cmd/glview
	CGO_CFLAGS=-O0 scripts/cross windows/amd64 go build -trimpath -ldflags=-s -o bin/drivers/ ./cmd/glview

# OpenGL on ES, Zink and Wine, and on two cards' compilers. For some: make drivers DRIVERS='es wine'
drivers: cross
	CGO_ENABLED=1 go build -o bin/drivers/ ./cmd/glview
	CGO_ENABLED=1 go test -c -tags drivers -o bin/drivers/ ./gl
	scripts/check-drivers $(DRIVERS)

# The NEON kernels against their Go forms, on an emulated Armv8.0 core, and then
# on one with dot products.
arm: test-packages
	CGO_ENABLED=0 GOARCH=arm64 go test -short -exec 'qemu-aarch64 -cpu cortex-a53' ./internal/core/kernel ./imagefile/internal/jpegkernel
	CGO_ENABLED=0 GOARCH=arm64 go test -short -exec 'qemu-aarch64 -cpu neoverse-n1' ./internal/core/kernel -run Pass

# Without cgo the OpenGL tests would be left out, and missing GL would pass.
unit: test-packages
	CGO_ENABLED=1 go test -timeout 40m ./...
	CGO_ENABLED=1 go test -race .
	CGO_ENABLED=0 go test ./cmd/...

test-packages:
	@scripts/install-packages $(TEST_PACKAGES)

$(LINT):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)

clean:
	rm -rf bin dist out
