/* Compiles a file of IR to a code object, and prints what each kernel needs.
 *
 *     cc compile.c $(pkg-config --cflags --libs gcnc) -o compile
 *     ./compile saxpy.ir gfx90a saxpy.hsaco */

#include <gcnc.h>
#include <stdio.h>
#include <stdlib.h>

static char *read_file(const char *path, size_t *size) {
    FILE *file = fopen(path, "rb");
    if (!file) return NULL;
    long length = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    char *bytes = length < 0 ? NULL : malloc((size_t)length + 1);
    rewind(file);
    if (bytes) *size = fread(bytes, 1, (size_t)length, file);
    fclose(file);
    return bytes;
}

static int write_file(const char *path, const void *bytes, size_t size) {
    FILE *file = fopen(path, "wb");
    if (!file) return 0;
    size_t written = fwrite(bytes, 1, size, file);
    return fclose(file) == 0 && written == size;
}

static void describe(const gcnc_program *program) {
    const gcnc_kernel *kernel;
    const gcnc_argument *argument;
    for (size_t k = 0; (kernel = gcnc_program_kernel(program, k)); k++) {
        printf("%s: %u VGPRs, %u SGPRs, %u waves\n", kernel->name, kernel->vgprs, kernel->sgprs, kernel->occupancy);
        for (size_t a = 0; (argument = gcnc_kernel_argument(kernel, a)); a++)
            printf("  at %u, %u bytes: %s %s\n", argument->offset, argument->size, argument->kind, argument->name);
    }
}

int main(int argc, char **argv) {
    if (argc != 4) {
        fprintf(stderr, "usage: compile INPUT PROCESSOR OUTPUT\n");
        return 2;
    }
    size_t source_size, code_size;
    char *source = read_file(argv[1], &source_size);
    if (!source) {
        perror(argv[1]);
        return 1;
    }

    gcnc_compiler *compiler = NULL;
    gcnc_program *program = NULL;
    const void *code;
    gcnc_error *error = gcnc_compiler_new(argv[2], NULL, NULL, &compiler);
    if (!error) error = gcnc_compile(compiler, source, source_size, &program);
    if (!error) error = gcnc_program_emit(program, GCNC_FORMAT_CODE_OBJECT, &code, &code_size);

    int status = 1;
    if (error) {
        if (error->line) fprintf(stderr, "%s:%u:%u: ", argv[1], error->line, error->column);
        fprintf(stderr, "error: %s\n", error->message);
    } else if (write_file(argv[3], code, code_size)) {
        describe(program);
        status = 0;
    } else {
        perror(argv[3]);
    }

    gcnc_error_free(error);
    gcnc_program_free(program);
    gcnc_compiler_free(compiler);
    free(source);
    return status;
}
