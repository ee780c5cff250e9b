/* gcnc, an AMDGPU code generator: LLVM's IR in, GCN assembly or a code object out.
 *
 * A function that can fail returns NULL on success, and otherwise an error, which the caller frees; it has then set
 * its results to NULL or 0. Only the library allocates the structs here, but for gcnc_input, and later releases may add
 * fields at their ends. Strings are UTF-8.
 *
 * A compiler is for one thread at a time. A program may be read by many at once, and may outlive its compiler.
 * Both can be used in a forked child, if no other thread was using them at the fork. */

#ifndef GCNC_H
#define GCNC_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct gcnc_compiler gcnc_compiler;
typedef struct gcnc_program gcnc_program;

enum gcnc_error_kind {
    GCNC_ERROR_INPUT = 1,   /* The IR is wrong, or uses something that is not supported. */
    GCNC_ERROR_TARGET = 2,  /* The processor, its features or the triple are wrong or missing. */
    GCNC_ERROR_USAGE = 3,   /* An argument is NULL or out of range. */
    GCNC_ERROR_INTERNAL = 4 /* A bug in gcnc. The compiler can still be used. */
};

typedef struct gcnc_error {
    const char *message;
    uint32_t kind;         /* A gcnc_error_kind. */
    uint32_t line, column; /* From 1, or both 0 if it has no place in a text. */
    const char *file;      /* The name of the input or library that the place is in, or empty. */
} gcnc_error;

enum gcnc_option {
    GCNC_OPTION_OPTIMIZE = 1,    /* 0 skips all that is optional; the default is 1. */
    GCNC_OPTION_CONTRACTION = 2, /* A gcnc_contraction. */
    GCNC_OPTION_MAX_VGPRS = 3,   /* A cap on each function's registers; 0, the default, is none. */
    GCNC_OPTION_MAX_SGPRS = 4,
    GCNC_OPTION_THREADS = 5,     /* Functions compiled at once. With 1, the default, no thread is started. */
    GCNC_OPTION_VERIFY = 6,      /* 1 runs every verifier after every pass. */
    GCNC_OPTION_OPTIMIZE_IR = 7, /* 1 says that the IR has met no optimiser yet, so that gcnc's runs first. */
    GCNC_OPTION_INTERNALIZE = 8  /* 1 leaves only kernels and shaders visible, of the functions. */
};

/* When a multiplication and an addition may be fused. */
enum gcnc_contraction {
    GCNC_CONTRACTION_OFF = 0,
    GCNC_CONTRACTION_ON = 1, /* Where the IR allows it: the default. */
    GCNC_CONTRACTION_FAST = 2
};

enum gcnc_format {
    GCNC_FORMAT_ASSEMBLY = 0,
    GCNC_FORMAT_OBJECT = 1,     /* For a linker. */
    GCNC_FORMAT_CODE_OBJECT = 2 /* For a runtime to load as it is. */
};

/* Bitcode or text, and the name that errors call it by. The caller allocates it, so it will not grow. */
typedef struct gcnc_input {
    const char *name;
    const void *source;
    size_t size;
} gcnc_input;

/* What a kernel needs, with all that it can call. */
typedef struct gcnc_kernel {
    const char *name;
    uint32_t instructions;
    uint32_t vgprs, agprs, sgprs; /* As the metadata counts them: the VGPRs include the AGPRs. */
    uint32_t vgpr_spills, sgpr_spills;
    uint32_t scratch_bytes; /* For each work-item. */
    uint32_t dynamic_stack; /* 1 if it may need more scratch than that. */
    uint32_t lds_bytes;     /* For each work-group, without the dynamic part. */
    uint32_t occupancy;     /* How many of its waves fit on a SIMD. */
    uint32_t argument_bytes;
} gcnc_kernel;

typedef struct gcnc_argument {
    const char *name; /* Empty if the IR gives none. */
    const char *kind; /* Its .value_kind in the metadata, such as "global_buffer". */
    uint32_t offset, size;
} gcnc_argument;

/* Such as "0.1.0". */
const char *gcnc_version(void);

/* `processor` is a name or a target id, such as "gfx90a:xnack-", and `features` are as in "+xnack,-sramecc".
 * Whichever of the three strings is NULL is taken from each module. */
gcnc_error *gcnc_compiler_new(const char *processor, const char *features, const char *triple,
                              gcnc_compiler **compiler);

/* Sets a gcnc_option for the compilations that follow. */
gcnc_error *gcnc_compiler_set(gcnc_compiler *compiler, uint32_t option, uint32_t value);

/* Adds a library of bitcode or text, which is copied. The compilations that follow take from it what they need. */
gcnc_error *gcnc_compiler_add_library(gcnc_compiler *compiler, const char *name, const void *source, size_t size);

/* Names a folder with ROCm's device libraries, which are searched after the others. NULL names none. */
gcnc_error *gcnc_compiler_set_device_libs(gcnc_compiler *compiler, const char *folder);

/* Compiles `size` bytes of IR, which are not kept. They are bitcode, or text with or without a final NUL. */
gcnc_error *gcnc_compile(gcnc_compiler *compiler, const void *source, size_t size, gcnc_program **program);

/* Links `count` inputs into one module, and compiles that. */
gcnc_error *gcnc_compile_all(gcnc_compiler *compiler, const gcnc_input *inputs, size_t count, gcnc_program **program);

/* Writes the program in a gcnc_format. The bytes are the program's, and a NUL follows them. */
gcnc_error *gcnc_program_emit(const gcnc_program *program, uint32_t format, const void **bytes, size_t *size);

/* What has been ignored and may be a mistake, such as an unknown feature; NULL past the last. It is the program's. */
const char *gcnc_program_warning(const gcnc_program *program, size_t index);

/* The kernels in the module's order, and NULL past the last. They are the program's. */
const gcnc_kernel *gcnc_program_kernel(const gcnc_program *program, size_t index);

/* A kernel's explicit arguments, then its hidden ones, and NULL past the last. They are the program's. */
const gcnc_argument *gcnc_kernel_argument(const gcnc_kernel *kernel, size_t index);

/* Each takes NULL too. */
void gcnc_compiler_free(gcnc_compiler *compiler);
void gcnc_program_free(gcnc_program *program);
void gcnc_error_free(gcnc_error *error);

#ifdef __cplusplus
}
#endif

#endif
