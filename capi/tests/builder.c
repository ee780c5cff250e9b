/* Holds the builder to its header: each function, the ends of each enum, the structs' layout, and what misuse does. */

#include <assert.h>
#include <gcnc_builder.h>
#include <stdio.h>
#include <string.h>

static void has(const char *text, const char *const *parts) {
    for (; *parts; parts++) {
        if (!strstr(text, *parts)) fprintf(stderr, "no \"%s\" in:\n%s\n", *parts, text);
        assert(strstr(text, *parts));
    }
}

/* Checks the module's text and the assembly made from it, and frees the builder. */
static void finish(gcnc_builder *b, const char *triple, const char *const *in_ir, const char *const *in_assembly) {
    gcnc_compiler *compiler;
    gcnc_program *program;
    const void *assembly;
    size_t size;
    if (gcnc_builder_error(b)) fprintf(stderr, "%s\n", gcnc_builder_error(b)->message);
    has(gcnc_builder_text(b), in_ir);
    assert(!gcnc_compiler_new("gfx1030", NULL, triple, &compiler));
    assert(!gcnc_compiler_set(compiler, GCNC_OPTION_VERIFY, 1));
    assert(!gcnc_compile_built(compiler, b, &program));
    assert(strstr(gcnc_builder_error(b)->message, "has been compiled"));
    gcnc_builder_free(b);
    assert(!gcnc_program_emit(program, GCNC_FORMAT_ASSEMBLY, &assembly, &size));
    has(assembly, in_assembly);
    gcnc_program_free(program);
    gcnc_compiler_free(compiler);
}

static gcnc_function add_triangle(gcnc_builder *b) {
    gcnc_type pair[] = {GCNC_I32, GCNC_I32};
    gcnc_function function = gcnc_declare_function(b, "triangle", pair, 1, GCNC_I32);
    gcnc_set_attribute(b, function, "noinline", "");
    gcnc_begin_function(b, function);
    gcnc_block head = gcnc_new_block(b, pair, 2), done = gcnc_new_block(b, NULL, 0), never = gcnc_new_block(b, NULL, 0);
    gcnc_value start[] = {gcnc_function_argument(b, 0), gcnc_const_zero(b, GCNC_I32)};
    gcnc_case impossible = {-5, never};
    gcnc_build_switch(b, start[0], &impossible, 1, (gcnc_edge){head, start, 2});
    gcnc_switch_to(b, never);
    gcnc_build_unreachable(b);

    gcnc_switch_to(b, head);
    gcnc_value left = gcnc_block_parameter(b, gcnc_current_block(b), 0);
    gcnc_value next[] = {gcnc_build_binary(b, GCNC_BINARY_SUB, left, gcnc_const_int(b, GCNC_I32, 1)),
                         gcnc_build_binary(b, GCNC_BINARY_ADD, gcnc_block_parameter(b, head, 1), left)};
    gcnc_make_promise(b, next[1], GCNC_PROMISE_NO_SIGNED_WRAP);
    gcnc_block last = gcnc_new_block(b, NULL, 0);
    gcnc_value goes_on = gcnc_build_compare(b, GCNC_COMPARE_SGT, next[0], start[1]);
    gcnc_build_branch(b, goes_on, (gcnc_edge){head, next, 2}, (gcnc_edge){last, NULL, 0});
    gcnc_switch_to(b, last);
    gcnc_build_jump(b, (gcnc_edge){done, NULL, 0});
    gcnc_switch_to(b, done);
    gcnc_build_return(b, next[1]);
    gcnc_end_function(b);
    return function;
}

static void add_accesses(gcnc_builder *b, gcnc_value out, gcnc_value id) {
    gcnc_type fields[] = {gcnc_type_int(b, 24), GCNC_I32};
    gcnc_type record = gcnc_type_struct(b, fields, 2);
    gcnc_value slot = gcnc_build_stack_slot(b, record);
    gcnc_build_store(b, slot, gcnc_build_with_member(b, gcnc_const_undefined(b, record), 1, id), NULL);
    gcnc_value same = gcnc_build_load(b, GCNC_I32, gcnc_build_member_address(b, record, slot, 1), NULL);

    const uint8_t bytes[] = {7, 0, 0, 0, 9};
    gcnc_variable table = gcnc_declare_variable(b, "table", GCNC_SPACE_CONSTANT, record, bytes, sizeof bytes);
    gcnc_value nine = gcnc_build_member(b, gcnc_build_load(b, record, gcnc_const_address(b, table), NULL), 1);
    gcnc_variable tile = gcnc_declare_variable(b, "tile", GCNC_SPACE_LDS, gcnc_type_array(b, GCNC_I32, 64), NULL, 0);
    gcnc_build_atomic(b, GCNC_ATOMIC_UMAX, gcnc_const_address(b, tile), same, GCNC_ORDER_RELAXED, GCNC_SCOPE_WORKGROUP);
    gcnc_build_barrier(b);
    gcnc_value extra = gcnc_const_address(b, gcnc_declare_dynamic_lds(b, "extra", GCNC_I32));
    gcnc_value old = gcnc_build_compare_exchange(b, extra, nine, id, GCNC_ORDER_ACQUIRE, GCNC_SCOPE_WAVE);
    gcnc_build_fence(b, GCNC_ORDER_SEQ_CST, GCNC_SCOPE_SYSTEM);
    gcnc_access released = {8, GCNC_ACCESS_VOLATILE | GCNC_ACCESS_ATOMIC, GCNC_ORDER_RELEASE, GCNC_SCOPE_DEVICE};
    gcnc_build_store(b, out, old, &released);
}

static void test_kernel(void) {
    gcnc_builder *b = gcnc_builder_new();
    gcnc_function triangle = add_triangle(b);
    gcnc_type types[] = {gcnc_type_pointer(b, GCNC_SPACE_GLOBAL), GCNC_F64};
    const char *names[] = {"out", "scale"};
    gcnc_function kernel = gcnc_declare_kernel(b, "k", types, names, 2);
    gcnc_set_workgroup_size(b, kernel, 64, 2, 1);
    gcnc_set_passing(b, kernel, 0, GCNC_PASS_WRITE_ONLY);
    gcnc_begin_function(b, kernel);
    gcnc_locate(b, "main.toy", 12, 3);
    gcnc_value id = gcnc_build_workitem_id(b, GCNC_AXIS_Y);
    gcnc_value out = gcnc_function_argument(b, 0);
    add_accesses(b, out, gcnc_build_workgroup_id(b, GCNC_AXIS_Z));

    gcnc_relax(b, GCNC_RELAX_CONTRACT | GCNC_RELAX_NO_SIGNED_ZEROS);
    gcnc_value sum = gcnc_build_cast(b, GCNC_CAST_SITOFP, gcnc_build_call(b, triangle, &id, 1), GCNC_F32);
    gcnc_value root = gcnc_build_intrinsic(b, "llvm.sqrt", &sum, 1, gcnc_type_of(b, sum));
    gcnc_value rest = gcnc_build_binary(b, GCNC_BINARY_FREM, root, gcnc_const_float(b, GCNC_F32, 1.5));
    gcnc_value is_nan = gcnc_build_compare(b, GCNC_COMPARE_UNORDERED, rest, rest);
    gcnc_value chosen = gcnc_build_select(b, is_nan, gcnc_build_negate(b, sum), rest);
    gcnc_value vector = gcnc_build_with_element(b, gcnc_const_zero(b, gcnc_type_vector(b, GCNC_F32, 2)), id, chosen);
    const uint32_t picks[] = {1, 0};
    gcnc_value result = gcnc_build_element(b, gcnc_build_shuffle(b, vector, vector, picks, 2), id);
    gcnc_value address = gcnc_build_element_address(b, GCNC_F32, out, id);
    gcnc_make_promise(b, address, GCNC_PROMISE_IN_BOUNDS);
    gcnc_value flat = gcnc_build_cast(b, GCNC_CAST_SPACE, address, gcnc_type_pointer(b, GCNC_SPACE_FLAT));
    gcnc_build_store(b, flat, result, NULL);
    gcnc_build_return(b, 0);
    gcnc_end_function(b);

    const char *in_ir[] = {"add nsw", "icmp sgt", "i32 -5, label", "writeonly", "!\"scale\"", "atomicrmw umax",
                           "syncscope(\"wavefront\") acquire", "fence seq_cst", "store atomic volatile",
                           "syncscope(\"agent\") release, align 8", "frem nsz contract", "fcmp nsz contract uno",
                           "getelementptr inbounds", "addrspacecast", "workgroup.id.z", "i24", NULL};
    const char *in_assembly[] = {"main.toy", "s_swappc_b64", "s_barrier", "ds_max_u32",
                                 ".max_flat_workgroup_size: 128", NULL};
    finish(b, NULL, in_ir, in_assembly);
}

static void test_shaders(void) {
    gcnc_builder *b = gcnc_builder_new();
    gcnc_type types[] = {gcnc_type_vector(b, GCNC_I32, 8), gcnc_type_vector(b, GCNC_I32, 4),
                         gcnc_type_pointer(b, GCNC_SPACE_CONSTANT_32), GCNC_I32};
    gcnc_begin_function(b, gcnc_declare_pixel_shader(b, "pixel", types, 2, GCNC_VOID));
    gcnc_value centre = gcnc_build_pixel_input(b, GCNC_PIXEL_LINEAR_CENTER);
    gcnc_value place[] = {gcnc_build_interpolate(b, 3, 1, centre), gcnc_build_flat_attribute(b, 2, 0)};
    gcnc_value slope = gcnc_build_derivative(b, GCNC_AXIS_Y, place[0]);
    gcnc_texel at = {gcnc_function_argument(b, 0), GCNC_IMAGE_PLANE, place, 2};
    gcnc_sampling biased = {gcnc_function_argument(b, 1), GCNC_LEVEL_BIASED, &slope, 1, 0, place[1], 0};
    gcnc_sampling clamped = {biased.sampler, GCNC_LEVEL_IMPLICIT, NULL, 0, slope, 0, gcnc_const_int(b, GCNC_I32, 1)};
    gcnc_value zero = gcnc_const_zero(b, GCNC_I32);
    gcnc_value colour[] = {gcnc_build_element(b, gcnc_build_sample(b, at, biased), zero), 0,
                           gcnc_build_element(b, gcnc_build_gather(b, at, clamped, 2), zero),
                           gcnc_build_pixel_input(b, GCNC_PIXEL_FIXED_POSITION)};
    gcnc_build_discard_unless(b, gcnc_build_compare(b, GCNC_COMPARE_FGT, colour[0], slope));
    gcnc_build_export(b, GCNC_EXPORT_COLOR, 1, colour, 1);
    gcnc_build_return(b, 0);
    gcnc_end_function(b);

    gcnc_begin_function(b, gcnc_declare_shader(b, "compute", GCNC_STAGE_COMPUTE, types, 4, 3, GCNC_VOID));
    gcnc_value id = gcnc_function_argument(b, 3);
    gcnc_value four[] = {id, id, id, id};
    gcnc_texel sample = {gcnc_function_argument(b, 0), GCNC_IMAGE_MULTISAMPLED_PLANES, four, 4};
    gcnc_texel texel = {sample.descriptor, GCNC_IMAGE_LINE, four, 1};
    gcnc_value loaded = gcnc_build_load_texel(b, GCNC_I32, sample, 0);
    gcnc_value old = gcnc_build_atomic_texel(b, GCNC_ATOMIC_XOR, texel, loaded);
    gcnc_build_store_texel(b, texel, old, gcnc_build_image_size(b, texel.descriptor, GCNC_IMAGE_VOLUME, id));
    gcnc_build_return(b, 0);
    gcnc_end_function(b);

    const char *in_ir[] = {"amdgpu_ps", "amdgpu_cs", "addrspace(6) inreg", "load.2darraymsaa", "getresinfo.3d", NULL};
    const char *in_assembly[] = {"attr3.y", "attr2.x", "image_sample_c_b", "image_gather4_cl_o", "exp mrt1",
                                 "image_atomic_xor", "image_store_mip", NULL};
    finish(b, "amdgcn-mesa-mesa3d", in_ir, in_assembly);
}

/* Compiling gives the builder's first error. */
static void fails(gcnc_builder *b, uint32_t kind, const char *part, uint32_t line) {
    gcnc_compiler *compiler;
    gcnc_program *program;
    assert(!gcnc_compiler_new("gfx900", NULL, NULL, &compiler));
    gcnc_error *error = gcnc_compile_built(compiler, b, &program);
    assert(error && !program && error->kind == kind && error->line == line && strstr(error->message, part));
    gcnc_builder_free(b);
    gcnc_error_free(error);
    gcnc_compiler_free(compiler);
}

static gcnc_builder *in_kernel(void) {
    gcnc_builder *b = gcnc_builder_new();
    gcnc_begin_function(b, gcnc_declare_kernel(b, "k", NULL, NULL, 0));
    return b;
}

static void test_misuse(void) {
    assert(!gcnc_type_int(NULL, 8) && !gcnc_builder_error(NULL) && !gcnc_builder_text(NULL));
    fails(NULL, GCNC_ERROR_USAGE, "`builder` is NULL", 0);
    fails(in_kernel(), GCNC_ERROR_USAGE, "not ended", 0);

    gcnc_builder *b = gcnc_builder_new();
    assert(!gcnc_const_zero(b, GCNC_I32) && !gcnc_type_int(b, 8));
    fails(b, GCNC_ERROR_USAGE, "no function has been begun", 0);

    b = in_kernel();
    gcnc_build_negate(b, GCNC_F32);
    fails(b, GCNC_ERROR_USAGE, "is not the id of a value", 0);

    b = in_kernel();
    gcnc_build_workitem_id(b, 3);
    fails(b, GCNC_ERROR_USAGE, "3 is not a gcnc_axis", 0);

    b = in_kernel();
    gcnc_type_struct(b, NULL, 2);
    fails(b, GCNC_ERROR_USAGE, "is NULL", 0);

    b = in_kernel();
    gcnc_build_negate(b, gcnc_const_zero(b, GCNC_I32));
    fails(b, GCNC_ERROR_INPUT, "cannot take", 0);

    b = in_kernel();
    gcnc_locate(b, "main.toy", 4, 2);
    gcnc_value one = gcnc_const_int(b, GCNC_I32, 1);
    gcnc_build_intrinsic(b, "llvm.amdgcn.s.sleep.var", &one, 1, GCNC_VOID);
    gcnc_build_return(b, 0);
    gcnc_end_function(b);
    fails(b, GCNC_ERROR_INPUT, "not supported on gfx900", 4);
}

int main(void) {
    test_kernel();
    test_shaders();
    test_misuse();
    return 0;
}
