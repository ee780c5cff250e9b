/* Preloaded into a Vulkan program, this saves the IR of each shader that RADV compiles as $SHADER_FOLDER/N.ll.
 * Where the folder has an N.o, RADV gets that object in place of LLVM's. */

#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SHADERS = 64, LARGEST_OBJECT = 1 << 20 };

/* RADV opens an object right after it has printed its IR, and again whenever it needs something from it. */
static struct shader {
    char *llvms_object;
    size_t llvms_size;
    char *own_object;
    size_t own_size;
} shaders[MOST_SHADERS];
static int shader_count;

/* The function that this library hides from the driver. The driver's libraries are not in the global scope. */
static void *hidden(const char *name, void *caller) {
    Dl_info driver;
    if (!dladdr(caller, &driver)) abort();
    return dlsym(dlopen(driver.dli_fname, RTLD_LAZY | RTLD_NOLOAD), name);
}

static FILE *open_file(int number, const char *suffix, const char *mode) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%d.%s", getenv("SHADER_FOLDER"), number, suffix);
    return fopen(path, mode);
}

char *LLVMPrintModuleToString(void *module) {
    char *(*print)(void *) = hidden(__func__, __builtin_return_address(0));
    char *text = print(module);
    FILE *file = open_file(shader_count++, "ll", "w");
    if (!file || shader_count > MOST_SHADERS) abort();
    fputs(text, file);
    fclose(file);
    return text;
}

/* Null for the driver's own shaders, whose IR it does not print. */
static struct shader *find_shader(const char *object, size_t size) {
    if (shader_count == 0) return NULL;
    struct shader *last = &shaders[shader_count - 1];
    if (!last->llvms_object) {
        last->llvms_object = memcpy(malloc(size), object, size);
        last->llvms_size = size;
        FILE *file = open_file(shader_count - 1, "o", "rb");
        if (file) {
            last->own_object = malloc(LARGEST_OBJECT);
            last->own_size = fread(last->own_object, 1, LARGEST_OBJECT, file);
            fclose(file);
        }
    }
    for (struct shader *shader = last; shader >= shaders; shader--) {
        if (shader->llvms_size == size && !memcmp(shader->llvms_object, object, size)) return shader;
    }
    return NULL;
}

void *elf_memory(char *object, size_t size) {
    void *(*open_object)(char *, size_t) = hidden(__func__, __builtin_return_address(0));
    struct shader *shader = find_shader(object, size);
    if (shader && shader->own_object) return open_object(shader->own_object, shader->own_size);
    return open_object(object, size);
}
