# Debian: apt-get install g++ libarmnn-dev libarmnn-cpuref-backend22 \
#                         gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user
BUILD ?= build
FLAGS := -O2 -Wall -Wextra -Werror

all: $(BUILD)/armnn $(BUILD)/neon

$(BUILD)/armnn: armnn.cpp $(wildcard armnn_*.hpp) refkit.h
	mkdir -p $(BUILD)
	$(CXX) -std=c++17 $(FLAGS) -o $@ $< -larmnn

# Static, so that the emulator needs no AArch64 libraries.
$(BUILD)/neon: neon.c refkit.h
	mkdir -p $(BUILD)
	aarch64-linux-gnu-gcc $(FLAGS) -static -o $@ $<
