/* Holds the library to its header: the constants, the structs' layout, and what misuse does. */

#define _POSIX_C_SOURCE 200809L

#include <assert.h>
#include <gcnc.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static const char SOURCE[] =
    "@tile = internal addrspace(3) global [100 x float] poison\n"
    "define amdgpu_kernel void @k(ptr addrspace(1) %out, float %a, i32) {\n"
    "  %slot = alloca [8 x i32], addrspace(5)\n"
    "  store volatile i32 %0, ptr addrspace(5) %slot\n"
    "  %x = load volatile float, ptr addrspace(3) @tile\n"
    "  call void asm sideeffect \"s_nop 0\", \"\"()\n"
    "  %product = fmul float %x, %a\n"
    "  %sum = fadd float %product, %x\n"
    "  store float %sum, ptr addrspace(1) %out\n"
    "  ret void\n"
    "}\n";

static void expect(gcnc_error *error, uint32_t kind, const char *part) {
    assert(error && error->kind == kind && strstr(error->message, part));
    gcnc_error_free(error);
}

static gcnc_program *compile(gcnc_compiler *compiler) {
    gcnc_program *program;
    assert(!gcnc_compile(compiler, SOURCE, strlen(SOURCE), &program));
    return program;
}

static int assembly_has(gcnc_compiler *compiler, const char *part) {
    gcnc_program *program = compile(compiler);
    const void *text;
    size_t size;
    assert(!gcnc_program_emit(program, GCNC_FORMAT_ASSEMBLY, &text, &size) && strlen(text) == size);
    int found = strstr(text, part) != NULL;
    gcnc_program_free(program);
    return found;
}

static void test_options(gcnc_compiler *compiler) {
    assert(assembly_has(compiler, "gfx90a:xnack-") && !assembly_has(compiler, "v_fma"));
    assert(!gcnc_compiler_set(compiler, GCNC_OPTION_VERIFY, 1));
    assert(!gcnc_compiler_set(compiler, GCNC_OPTION_THREADS, 2));
    assert(!gcnc_compiler_set(compiler, GCNC_OPTION_CONTRACTION, GCNC_CONTRACTION_FAST));
    assert(assembly_has(compiler, "v_fma"));
    assert(!gcnc_compiler_set(compiler, GCNC_OPTION_OPTIMIZE, 0));
    assert(!assembly_has(compiler, "v_fma"));
    assert(!gcnc_compiler_set(compiler, GCNC_OPTION_OPTIMIZE, 1));

    gcnc_program *program;
    assert(!gcnc_compiler_set(compiler, GCNC_OPTION_MAX_SGPRS, 1));
    expect(gcnc_compile(compiler, SOURCE, strlen(SOURCE), &program), GCNC_ERROR_INPUT, "SGPRs");
    assert(!gcnc_compiler_set(compiler, GCNC_OPTION_MAX_SGPRS, 0));
    assert(!gcnc_compiler_set(compiler, GCNC_OPTION_MAX_VGPRS, 1));
    expect(gcnc_compile(compiler, SOURCE, strlen(SOURCE), &program), GCNC_ERROR_INPUT, "VGPRs");
    assert(!gcnc_compiler_set(compiler, GCNC_OPTION_MAX_VGPRS, 0));
}

static void test_failures(gcnc_compiler *compiler) {
    gcnc_compiler *other = compiler;
    expect(gcnc_compiler_new("gfx9", NULL, NULL, &other), GCNC_ERROR_TARGET, "unknown processor");
    assert(!other);
    expect(gcnc_compiler_new(NULL, NULL, "x86_64-linux", &other), GCNC_ERROR_TARGET, "triple");
    expect(gcnc_compiler_new("\xff", NULL, NULL, &other), GCNC_ERROR_USAGE, "UTF-8");
    expect(gcnc_compiler_new(NULL, NULL, NULL, NULL), GCNC_ERROR_USAGE, "`compiler` is NULL");
    expect(gcnc_compiler_set(compiler, 99, 0), GCNC_ERROR_USAGE, "no option 99");
    expect(gcnc_compiler_set(compiler, GCNC_OPTION_THREADS, 0), GCNC_ERROR_USAGE, "the value 0");

    gcnc_program *program;
    expect(gcnc_compile(NULL, "", 0, &program), GCNC_ERROR_USAGE, "`compiler` is NULL");
    expect(gcnc_compile(compiler, NULL, 1, &program), GCNC_ERROR_USAGE, "`source` is NULL");
    expect(gcnc_compile(compiler, "", (size_t)-1, &program), GCNC_ERROR_USAGE, "`size`");
    expect(gcnc_compile(compiler, "BC\xC0\xDE", 4, &program), GCNC_ERROR_INPUT, "the bitcode is cut short");
    assert(!gcnc_compile(compiler, SOURCE, sizeof SOURCE, &program));
    gcnc_program_free(program);
    gcnc_error *error = gcnc_compile(compiler, "\n  oops", 7, &program);
    assert(error && error->line == 2 && error->column == 3 && !program);
    expect(error, GCNC_ERROR_INPUT, "expected");

    assert(!gcnc_program_kernel(NULL, 0) && !gcnc_kernel_argument(NULL, 0));
    gcnc_compiler_free(NULL);
    gcnc_program_free(NULL);
    gcnc_error_free(NULL);
}

static void test_linking(void) {
    static const char KERNEL[] = "declare void @first()\n"
                                 "define amdgpu_kernel void @k() {\n  call void @first()\n  ret void\n}\n";
    static const char FIRST[] = "declare void @second()\ndefine void @first() {\n  call void @second()\n  ret void\n}\n";
    static const char SECOND[] = "define void @second() {\n  ret void\n}\n";
    const gcnc_input inputs[] = {{"kernel.ll", KERNEL, sizeof KERNEL}, {"first.ll", FIRST, sizeof FIRST}};
    gcnc_compiler *compiler;
    gcnc_program *program;
    assert(!gcnc_compiler_new("gfx90a", NULL, NULL, &compiler));
    gcnc_error *error = gcnc_compile_all(compiler, inputs, 2, &program);
    assert(error && !strcmp(error->file, "first.ll") && error->line == 1);
    expect(error, GCNC_ERROR_INPUT, "`@second` is not defined");

    assert(!gcnc_compiler_add_library(compiler, "second.ll", SECOND, strlen(SECOND)));
    assert(!gcnc_compiler_set(compiler, GCNC_OPTION_OPTIMIZE_IR, 1));
    assert(!gcnc_compiler_set(compiler, GCNC_OPTION_INTERNALIZE, 1));
    assert(!gcnc_compile_all(compiler, inputs, 2, &program));
    const void *assembly;
    size_t size;
    assert(!gcnc_program_emit(program, GCNC_FORMAT_ASSEMBLY, &assembly, &size));
    assert(!strstr(assembly, "first") && !strstr(assembly, "second"));
    gcnc_program_free(program);

    assert(!gcnc_compiler_set_device_libs(compiler, "no such folder"));
    expect(gcnc_compile_all(compiler, inputs, 2, &program), GCNC_ERROR_INPUT, "no such folder");
    gcnc_compiler_free(compiler);
}

static void test_program(const gcnc_program *program) {
    const gcnc_kernel *kernel = gcnc_program_kernel(program, 0);
    assert(!strcmp(kernel->name, "k") && !gcnc_program_kernel(program, 1));
    assert(kernel->instructions > 5 && kernel->vgprs > 0 && kernel->agprs == 0 && kernel->sgprs > 4);
    assert(kernel->vgpr_spills == 0 && kernel->sgpr_spills == 0);
    assert(kernel->scratch_bytes >= 32 && !kernel->dynamic_stack && kernel->lds_bytes == 400);
    assert(kernel->occupancy == 8 && kernel->argument_bytes == 16);
    const gcnc_argument *a = gcnc_kernel_argument(kernel, 1);
    assert(!strcmp(a->name, "a") && !strcmp(a->kind, "by_value") && a->offset == 8 && a->size == 4);
    assert(!strcmp(gcnc_kernel_argument(kernel, 2)->name, "") && !gcnc_kernel_argument(kernel, 3));

    assert(strstr(gcnc_program_warning(program, 0), "+bogus") && !gcnc_program_warning(program, 1));

    enum { TYPE_AT = 16, RELOCATABLE = 1, SHARED = 3 };
    const void *object, *code;
    size_t size;
    assert(!gcnc_program_emit(program, GCNC_FORMAT_OBJECT, &object, &size) && !memcmp(object, "\177ELF", 4));
    assert(!gcnc_program_emit(program, GCNC_FORMAT_CODE_OBJECT, &code, &size));
    assert(((const char *)object)[TYPE_AT] == RELOCATABLE && ((const char *)code)[TYPE_AT] == SHARED);
    expect(gcnc_program_emit(program, 3, &code, &size), GCNC_ERROR_USAGE, "no format 3");
    assert(!code && !size);
}

/* Enough functions that the compiler starts its threads. */
static gcnc_program *compile_large(gcnc_compiler *compiler) {
    enum { FUNCTIONS = 40, SUMS = 60 };
    static char source[FUNCTIONS * (SUMS + 3) * 40];
    char *end = source;
    for (int function = 0; function < FUNCTIONS; function++) {
        end += sprintf(end, "define i32 @f%d(i32 %%v0) {\n", function);
        for (int sum = 0; sum < SUMS; sum++) end += sprintf(end, "%%v%d = mul i32 %%v%d, %%v0\n", sum + 1, sum);
        end += sprintf(end, "ret i32 %%v%d\n}\n", SUMS);
    }
    gcnc_program *program;
    assert(!gcnc_compile(compiler, source, (size_t)(end - source), &program));
    return program;
}

/* A child has none of its parent's threads, and must not wait for them. */
static void test_fork(void) {
    enum { SECONDS_UNTIL_A_HANG_FAILS = 120 };
    gcnc_compiler *compiler;
    assert(!gcnc_compiler_new("gfx90a", NULL, NULL, &compiler));
    assert(!gcnc_compiler_set(compiler, GCNC_OPTION_THREADS, 2));
    gcnc_program *inherited = compile_large(compiler);
    pid_t child = fork();
    if (child == 0) {
        alarm(SECONDS_UNTIL_A_HANG_FAILS);
        const void *before, *after;
        size_t size;
        assert(!gcnc_program_emit(inherited, GCNC_FORMAT_ASSEMBLY, &before, &size));
        assert(!gcnc_program_emit(compile_large(compiler), GCNC_FORMAT_ASSEMBLY, &after, &size));
        gcnc_compiler_free(compiler);
        _exit(strcmp(before, after) != 0);
    }
    int status;
    assert(waitpid(child, &status, 0) == child && WIFEXITED(status) && WEXITSTATUS(status) == 0);
    gcnc_program_free(inherited);
    gcnc_compiler_free(compiler);
}

/* With an argument it tests only forking, as a child cannot free what its parent's threads had. */
int main(int count, char **arguments) {
    (void)arguments;
    if (count > 1) {
        test_fork();
        return 0;
    }
    assert(strchr(gcnc_version(), '.'));
    gcnc_compiler *compiler;
    assert(!gcnc_compiler_new("gfx90a", "-xnack,+bogus", "amdgcn-amd-amdhsa", &compiler));
    test_options(compiler);
    test_failures(compiler);
    test_linking();
    gcnc_program *program = compile(compiler);
    gcnc_compiler_free(compiler);
    test_program(program);
    gcnc_program_free(program);
    return 0;
}
