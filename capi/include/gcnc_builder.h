/* Builds IR in memory. The functions here mirror the Rust crate's `gcnc::builder`, whose documentation has the
 * details.
 *
 * Whatever a builder makes has an id, which is valid until the builder is freed, and is never 0. A call that fails gives
 * 0, and the builder keeps that error and does nothing more. So it is enough to check what gcnc_compile_built returns.
 * The caller allocates the structs here, so they will not grow. A builder is for one thread at a time. */

#ifndef GCNC_BUILDER_H
#define GCNC_BUILDER_H

#include "gcnc.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct gcnc_builder gcnc_builder;
/* One thing may have several ids, so they cannot be compared. */
typedef uint32_t gcnc_type, gcnc_function, gcnc_variable, gcnc_block, gcnc_value;

gcnc_builder *gcnc_builder_new(void);

/* The first error, or NULL. It is the builder's. */
const gcnc_error *gcnc_builder_error(const gcnc_builder *builder);

/* The module as LLVM's text, without a function that has not ended. It is the builder's, until the next such call. */
const char *gcnc_builder_text(gcnc_builder *builder);

/* Compiles the module, or gives a copy of the builder's error. After that the builder can only be freed. */
gcnc_error *gcnc_compile_built(gcnc_compiler *compiler, gcnc_builder *builder, gcnc_program **program);

/* Takes NULL too. */
void gcnc_builder_free(gcnc_builder *builder);

/* ---- Types ---- */

/* These are types in every builder. */
enum gcnc_plain_type {
    GCNC_VOID = 1, GCNC_I1, GCNC_I8, GCNC_I16, GCNC_I32, GCNC_I64, GCNC_F16, GCNC_BF16, GCNC_F32, GCNC_F64
};

/* What a pointer points into. */
enum gcnc_space {
    GCNC_SPACE_FLAT, GCNC_SPACE_GLOBAL, GCNC_SPACE_LDS, GCNC_SPACE_CONSTANT, GCNC_SPACE_PRIVATE,
    GCNC_SPACE_BUFFER_RESOURCE, GCNC_SPACE_CONSTANT_32
};

gcnc_type gcnc_type_int(gcnc_builder *, uint32_t bits);
gcnc_type gcnc_type_pointer(gcnc_builder *, uint32_t space);
gcnc_type gcnc_type_vector(gcnc_builder *, gcnc_type element, uint32_t length);
gcnc_type gcnc_type_array(gcnc_builder *, gcnc_type element, uint64_t length);
gcnc_type gcnc_type_struct(gcnc_builder *, const gcnc_type *fields, size_t count);

/* ---- Functions and variables ---- */

/* The hardware's stage that runs a shader. */
enum gcnc_stage {
    GCNC_STAGE_VERTEX, GCNC_STAGE_LOCAL, GCNC_STAGE_HULL, GCNC_STAGE_EXPORT, GCNC_STAGE_GEOMETRY, GCNC_STAGE_PIXEL,
    GCNC_STAGE_COMPUTE
};

/* LLVM's inreg, noalias, readonly and writeonly. */
enum gcnc_passing {
    GCNC_PASS_IN_SGPRS, GCNC_PASS_NO_ALIAS, GCNC_PASS_READ_ONLY, GCNC_PASS_WRITE_ONLY
};

/* `names` may be NULL. */
gcnc_function gcnc_declare_kernel(gcnc_builder *, const char *name, const gcnc_type *types, const char *const *names,
                                  size_t count);
/* One that is never begun is left to a library or a linker. */
gcnc_function gcnc_declare_function(gcnc_builder *, const char *name, const gcnc_type *types, size_t count,
                                    gcnc_type result);
/* The first `scalars` of the `count` arguments are in SGPRs, and the others in VGPRs. */
gcnc_function gcnc_declare_shader(gcnc_builder *, const char *name, uint32_t stage, const gcnc_type *types,
                                  size_t count, size_t scalars, gcnc_type result);
/* After the scalars come the SGPR that locates the attributes, and the hardware's inputs. */
gcnc_function gcnc_declare_pixel_shader(gcnc_builder *, const char *name, const gcnc_type *scalars, size_t count,
                                        gcnc_type result);

/* In global or constant memory it starts with `size` bytes, and zeros after them. In LDS `size` is 0. */
gcnc_variable gcnc_declare_variable(gcnc_builder *, const char *name, uint32_t space, gcnc_type type,
                                    const void *bytes, size_t size);
/* The LDS that a launch adds. */
gcnc_variable gcnc_declare_dynamic_lds(gcnc_builder *, const char *name, gcnc_type element);

void gcnc_set_workgroup_size(gcnc_builder *, gcnc_function function, uint32_t x, uint32_t y, uint32_t z);
/* As in LLVM's text: "amdgpu-waves-per-eu" and "4", or "noinline" and "". */
void gcnc_set_attribute(gcnc_builder *, gcnc_function function, const char *key, const char *value);
void gcnc_set_passing(gcnc_builder *, gcnc_function function, size_t argument, uint32_t passing);

/* All that follows stands between these two. Instructions go at the end of the current block, at first the entry. */
void gcnc_begin_function(gcnc_builder *, gcnc_function function);
void gcnc_end_function(gcnc_builder *);

/* ---- What is said of instructions ---- */

/* LLVM's fast-math flags, as bits. */
enum gcnc_relaxation {
    GCNC_RELAX_CONTRACT = 1, GCNC_RELAX_RECIPROCAL = 2, GCNC_RELAX_APPROXIMATE = 4, GCNC_RELAX_REASSOCIATE = 8,
    GCNC_RELAX_NO_NANS = 16, GCNC_RELAX_NO_INFINITIES = 32, GCNC_RELAX_NO_SIGNED_ZEROS = 64
};

/* LLVM's nuw, nsw, exact, disjoint, nneg and inbounds. */
enum gcnc_promise {
    GCNC_PROMISE_NO_UNSIGNED_WRAP, GCNC_PROMISE_NO_SIGNED_WRAP, GCNC_PROMISE_EXACT, GCNC_PROMISE_DISJOINT,
    GCNC_PROMISE_NON_NEGATIVE, GCNC_PROMISE_IN_BOUNDS
};

/* These two hold for the function's instructions from here on. */
void gcnc_locate(gcnc_builder *, const char *file, uint32_t line, uint32_t column);
void gcnc_relax(gcnc_builder *, uint32_t relaxations);

void gcnc_make_promise(gcnc_builder *, gcnc_value value, uint32_t promise);
gcnc_type gcnc_type_of(gcnc_builder *, gcnc_value value);

/* ---- Blocks. They take parameters where LLVM has phis. ---- */

typedef struct gcnc_edge {
    gcnc_block target;
    const gcnc_value *arguments;
    size_t count;
} gcnc_edge;

typedef struct gcnc_case {
    int64_t value;
    gcnc_block target;
} gcnc_case;

gcnc_value gcnc_function_argument(gcnc_builder *, size_t index);
gcnc_block gcnc_new_block(gcnc_builder *, const gcnc_type *parameters, size_t count);
gcnc_value gcnc_block_parameter(gcnc_builder *, gcnc_block block, size_t index);
gcnc_block gcnc_current_block(gcnc_builder *);
void gcnc_switch_to(gcnc_builder *, gcnc_block block);

void gcnc_build_jump(gcnc_builder *, gcnc_edge to);
void gcnc_build_branch(gcnc_builder *, gcnc_value condition, gcnc_edge then, gcnc_edge otherwise);
void gcnc_build_switch(gcnc_builder *, gcnc_value selector, const gcnc_case *cases, size_t count, gcnc_edge otherwise);
/* `result` is 0 in a function that has none. */
void gcnc_build_return(gcnc_builder *, gcnc_value result);
void gcnc_build_unreachable(gcnc_builder *);

/* ---- Constants and arithmetic. For a vector type, a constant is in each element. ---- */

/* LLVM's operations of these names. */
enum gcnc_binary {
    GCNC_BINARY_ADD, GCNC_BINARY_SUB, GCNC_BINARY_MUL, GCNC_BINARY_UDIV, GCNC_BINARY_SDIV, GCNC_BINARY_UREM,
    GCNC_BINARY_SREM, GCNC_BINARY_SHL, GCNC_BINARY_LSHR, GCNC_BINARY_ASHR, GCNC_BINARY_AND, GCNC_BINARY_OR,
    GCNC_BINARY_XOR, GCNC_BINARY_FADD, GCNC_BINARY_FSUB, GCNC_BINARY_FMUL, GCNC_BINARY_FDIV, GCNC_BINARY_FREM
};

/* Those of floats are C's: only FNE and UNORDERED hold for a NaN. */
enum gcnc_comparison {
    GCNC_COMPARE_EQ, GCNC_COMPARE_NE, GCNC_COMPARE_ULT, GCNC_COMPARE_ULE, GCNC_COMPARE_UGT, GCNC_COMPARE_UGE,
    GCNC_COMPARE_SLT, GCNC_COMPARE_SLE, GCNC_COMPARE_SGT, GCNC_COMPARE_SGE, GCNC_COMPARE_FEQ, GCNC_COMPARE_FNE,
    GCNC_COMPARE_FLT, GCNC_COMPARE_FLE, GCNC_COMPARE_FGT, GCNC_COMPARE_FGE, GCNC_COMPARE_UNORDERED
};

/* LLVM's casts; SPACE is its addrspacecast. */
enum gcnc_cast {
    GCNC_CAST_TRUNC, GCNC_CAST_ZEXT, GCNC_CAST_SEXT, GCNC_CAST_FPTRUNC, GCNC_CAST_FPEXT, GCNC_CAST_FPTOUI,
    GCNC_CAST_FPTOSI, GCNC_CAST_UITOFP, GCNC_CAST_SITOFP, GCNC_CAST_PTRTOINT, GCNC_CAST_INTTOPTR, GCNC_CAST_BITCAST,
    GCNC_CAST_SPACE
};

gcnc_value gcnc_const_int(gcnc_builder *, gcnc_type type, int64_t value);
gcnc_value gcnc_const_float(gcnc_builder *, gcnc_type type, double value);
gcnc_value gcnc_const_zero(gcnc_builder *, gcnc_type type);
gcnc_value gcnc_const_undefined(gcnc_builder *, gcnc_type type);
gcnc_value gcnc_const_address(gcnc_builder *, gcnc_variable variable);

gcnc_value gcnc_build_binary(gcnc_builder *, uint32_t op, gcnc_value a, gcnc_value b);
gcnc_value gcnc_build_negate(gcnc_builder *, gcnc_value value);
gcnc_value gcnc_build_compare(gcnc_builder *, uint32_t comparison, gcnc_value a, gcnc_value b);
gcnc_value gcnc_build_cast(gcnc_builder *, uint32_t cast, gcnc_value value, gcnc_type to);
gcnc_value gcnc_build_select(gcnc_builder *, gcnc_value condition, gcnc_value then, gcnc_value otherwise);
gcnc_value gcnc_build_element(gcnc_builder *, gcnc_value vector, gcnc_value index);
gcnc_value gcnc_build_with_element(gcnc_builder *, gcnc_value vector, gcnc_value index, gcnc_value element);
gcnc_value gcnc_build_shuffle(gcnc_builder *, gcnc_value a, gcnc_value b, const uint32_t *picks, size_t count);
gcnc_value gcnc_build_member(gcnc_builder *, gcnc_value aggregate, uint32_t index);
gcnc_value gcnc_build_with_member(gcnc_builder *, gcnc_value aggregate, uint32_t index, gcnc_value member);

/* ---- Memory ---- */

/* What an atomic update leaves in memory. */
enum gcnc_atomic {
    GCNC_ATOMIC_EXCHANGE, GCNC_ATOMIC_ADD, GCNC_ATOMIC_SUB, GCNC_ATOMIC_AND, GCNC_ATOMIC_OR, GCNC_ATOMIC_XOR,
    GCNC_ATOMIC_SMIN, GCNC_ATOMIC_SMAX, GCNC_ATOMIC_UMIN, GCNC_ATOMIC_UMAX, GCNC_ATOMIC_FADD, GCNC_ATOMIC_FMIN,
    GCNC_ATOMIC_FMAX
};

/* As in C11. */
enum gcnc_ordering {
    GCNC_ORDER_RELAXED, GCNC_ORDER_ACQUIRE, GCNC_ORDER_RELEASE, GCNC_ORDER_ACQ_REL, GCNC_ORDER_SEQ_CST
};

/* Whom an atomic access or a fence synchronises with. */
enum gcnc_scope {
    GCNC_SCOPE_WAVE, GCNC_SCOPE_WORKGROUP, GCNC_SCOPE_DEVICE, GCNC_SCOPE_SYSTEM
};

enum gcnc_access_flag {
    GCNC_ACCESS_VOLATILE = 1, GCNC_ACCESS_NON_TEMPORAL = 2, GCNC_ACCESS_INVARIANT = 4, GCNC_ACCESS_ATOMIC = 8
};

typedef struct gcnc_access {
    uint32_t align;           /* In bytes; 0 is the type's alignment. */
    uint32_t flags;           /* Of gcnc_access_flag. */
    uint32_t ordering, scope; /* Only for an atomic one. */
} gcnc_access;

/* In the entry block, it is kept in registers where that is possible. */
gcnc_value gcnc_build_stack_slot(gcnc_builder *, gcnc_type type);
gcnc_value gcnc_build_element_address(gcnc_builder *, gcnc_type element, gcnc_value base, gcnc_value index);
gcnc_value gcnc_build_member_address(gcnc_builder *, gcnc_type aggregate, gcnc_value base, uint32_t index);
/* `how` is NULL for a plain access. */
gcnc_value gcnc_build_load(gcnc_builder *, gcnc_type type, gcnc_value address, const gcnc_access *how);
void gcnc_build_store(gcnc_builder *, gcnc_value address, gcnc_value value, const gcnc_access *how);
/* These two give the old value. The exchange has written if that equals `expected`. */
gcnc_value gcnc_build_atomic(gcnc_builder *, uint32_t op, gcnc_value address, gcnc_value value, uint32_t ordering,
                             uint32_t scope);
gcnc_value gcnc_build_compare_exchange(gcnc_builder *, gcnc_value address, gcnc_value expected, gcnc_value value,
                                       uint32_t ordering, uint32_t scope);
void gcnc_build_fence(gcnc_builder *, uint32_t ordering, uint32_t scope);
void gcnc_build_barrier(gcnc_builder *);

/* ---- Calls ---- */

/* A dimension of the grid or of the screen. */
enum gcnc_axis {
    GCNC_AXIS_X, GCNC_AXIS_Y, GCNC_AXIS_Z
};

gcnc_value gcnc_build_call(gcnc_builder *, gcnc_function function, const gcnc_value *arguments, size_t count);
/* By a name such as "llvm.sqrt", which needs no suffixes for types. */
gcnc_value gcnc_build_intrinsic(gcnc_builder *, const char *name, const gcnc_value *arguments, size_t count,
                                gcnc_type result);
gcnc_value gcnc_build_workitem_id(gcnc_builder *, uint32_t axis);
gcnc_value gcnc_build_workgroup_id(gcnc_builder *, uint32_t axis);

/* ---- Shaders ---- */

/* Barycentrics are two floats, the pull model three, the last four inputs an i32, and the others a float. */
enum gcnc_pixel_input {
    GCNC_PIXEL_PERSPECTIVE_SAMPLE, GCNC_PIXEL_PERSPECTIVE_CENTER, GCNC_PIXEL_PERSPECTIVE_CENTROID,
    GCNC_PIXEL_PULL_MODEL, GCNC_PIXEL_LINEAR_SAMPLE, GCNC_PIXEL_LINEAR_CENTER, GCNC_PIXEL_LINEAR_CENTROID,
    GCNC_PIXEL_LINE_STIPPLE, GCNC_PIXEL_X, GCNC_PIXEL_Y, GCNC_PIXEL_Z, GCNC_PIXEL_W, GCNC_PIXEL_FRONT_FACE,
    GCNC_PIXEL_ANCILLARY, GCNC_PIXEL_SAMPLE_COVERAGE, GCNC_PIXEL_FIXED_POSITION
};

/* Where an export goes. The depth and the primitive have only the index 0. */
enum gcnc_export {
    GCNC_EXPORT_COLOR, GCNC_EXPORT_DEPTH, GCNC_EXPORT_POSITION, GCNC_EXPORT_PARAMETER, GCNC_EXPORT_PRIMITIVE
};

gcnc_value gcnc_build_pixel_input(gcnc_builder *, uint32_t input);
gcnc_value gcnc_build_interpolate(gcnc_builder *, uint32_t attribute, uint32_t channel, gcnc_value barycentrics);
gcnc_value gcnc_build_flat_attribute(gcnc_builder *, uint32_t attribute, uint32_t channel);
gcnc_value gcnc_build_derivative(gcnc_builder *, uint32_t axis, gcnc_value value);
void gcnc_build_discard_unless(gcnc_builder *, gcnc_value condition);
/* A channel is an i32, a float, or 0 for none. `is_last` marks the last export of pixels, or the last position. */
void gcnc_build_export(gcnc_builder *, uint32_t kind, uint32_t index, const gcnc_value channels[4], uint32_t is_last);

/* ---- Images ---- */

/* The shape of an image. The plurals are arrays. */
enum gcnc_dimension {
    GCNC_IMAGE_LINE, GCNC_IMAGE_PLANE, GCNC_IMAGE_VOLUME, GCNC_IMAGE_CUBE, GCNC_IMAGE_LINES, GCNC_IMAGE_PLANES,
    GCNC_IMAGE_MULTISAMPLED, GCNC_IMAGE_MULTISAMPLED_PLANES
};

/* BIASED and GIVEN take one float, and DERIVATIVES all those along X and then all those along Y. */
enum gcnc_level {
    GCNC_LEVEL_IMPLICIT, GCNC_LEVEL_BIASED, GCNC_LEVEL_GIVEN, GCNC_LEVEL_ZERO, GCNC_LEVEL_DERIVATIVES
};

/* A place in an image. */
typedef struct gcnc_texel {
    gcnc_value descriptor; /* Eight i32s. */
    uint32_t dimension;
    const gcnc_value *coordinates;
    size_t count;
} gcnc_texel;

typedef struct gcnc_sampling {
    gcnc_value sampler; /* Four i32s. */
    uint32_t level;     /* A gcnc_level. */
    const gcnc_value *level_values;
    size_t level_count;
    gcnc_value clamp, compare, offset; /* Each may be 0. */
} gcnc_sampling;

gcnc_value gcnc_build_sample(gcnc_builder *, gcnc_texel at, gcnc_sampling how);
gcnc_value gcnc_build_gather(gcnc_builder *, gcnc_texel at, gcnc_sampling how, uint32_t channel);
/* For these two, `level` may be 0. */
gcnc_value gcnc_build_load_texel(gcnc_builder *, gcnc_type type, gcnc_texel at, gcnc_value level);
void gcnc_build_store_texel(gcnc_builder *, gcnc_texel at, gcnc_value level, gcnc_value value);
gcnc_value gcnc_build_atomic_texel(gcnc_builder *, uint32_t op, gcnc_texel at, gcnc_value value);
gcnc_value gcnc_build_image_size(gcnc_builder *, gcnc_value descriptor, uint32_t dimension, gcnc_value level);

#ifdef __cplusplus
}
#endif

#endif
