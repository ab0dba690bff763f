// A qemu plugin that counts the instructions that a program runs. A system call
// with the number QUERY writes the count so far to the file in its first argument.

#include <stdint.h>
#include <stdio.h>

#define QUERY 9999

// Debian 12 does not ship qemu-plugin.h.
void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t id, void (*translated)(uint64_t, void *));
void qemu_plugin_register_vcpu_tb_exec_cb(void *block, void (*ran)(unsigned, void *), int flags, void *data);
void qemu_plugin_register_vcpu_syscall_cb(uint64_t id, void (*called)(uint64_t, unsigned, int64_t, uint64_t));
size_t qemu_plugin_tb_n_insns(const void *block);

int qemu_plugin_version = QEMU_MAJOR < 9 ? 1 : 2;

static _Atomic uint64_t count;

static void ran(unsigned core, void *length) { count += (size_t)length; }

static void translated(uint64_t id, void *block) {
	qemu_plugin_register_vcpu_tb_exec_cb(block, ran, 0, (void *)qemu_plugin_tb_n_insns(block));
}

static void called(uint64_t id, unsigned core, int64_t number, uint64_t file) {
	if (number == QUERY) {
		dprintf(file, "%llu\n", (unsigned long long)count);
	}
}

int qemu_plugin_install(uint64_t id, const void *info, int argc, char **argv) {
	qemu_plugin_register_vcpu_tb_trans_cb(id, translated);
	qemu_plugin_register_vcpu_syscall_cb(id, called);
	return 0;
}
