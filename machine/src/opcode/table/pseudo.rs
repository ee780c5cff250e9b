//! Pseudo instructions.

subject! {
    pseudo_rows:

    // Pseudo instructions that are gone before emission.
    p_copy = pseudo(&[], &[]).with(&[FREE_OPERANDS]);
    /// Defines the registers that a function starts with.
    p_entry = pseudo(&[], &[]).with(&[FREE_OPERANDS, SIDE_EFFECT]);
    p_undef = pseudo(&[], &[]).with(&[FREE_OPERANDS]);
    p_keep = pseudo(&[], &[]).with(&[FREE_OPERANDS, SIDE_EFFECT]);
    p_call = pseudo(&[], &[]).with(&[FREE_OPERANDS, SIDE_EFFECT, CALL, LOADS, STORES]).reads(&[EXEC, MODE])
        .writes(&[SCC, VCC, M0]);
    p_tail_call = pseudo(&[], &[]).with(&[FREE_OPERANDS, SIDE_EFFECT, NO_FALLTHROUGH]).reads(&[EXEC, MODE]);
    p_return = pseudo(&[], &[]).with(&[FREE_OPERANDS, SIDE_EFFECT, NO_FALLTHROUGH]).reads(&[EXEC]);
    /// A shader's return, which makes exec its first input once the results are in their registers.
    p_return_exec = pseudo(&[], &[]).with(&[FREE_OPERANDS, SIDE_EFFECT, NO_FALLTHROUGH]).reads(&[EXEC]);
    p_asm = pseudo(&[], &[]).with(&[FREE_OPERANDS, SIDE_EFFECT, LOADS, STORES]).reads(&[EXEC, MODE]).writes(&[SCC]);
    /// Where a block starts within inline assembly. The rewriter cuts the code there.
    p_label = pseudo(&[], &[LABEL]).with(&[SIDE_EFFECT]);
    /// `s_trap`, with the address of the queue where its handler looks for it. That overwrites any value there.
    p_trap = pseudo(&[], &[IMM16, S2]).with(&[SIDE_EFFECT]).reads(&[EXEC]);
    /// Nothing is scheduled across it.
    p_barrier = pseudo(&[], &[]).with(&[FREE_OPERANDS, SIDE_EFFECT]);
    /// Its block seldom runs, and is laid out after the others.
    p_rare = pseudo(&[], &[]).with(&[FREE_OPERANDS, SIDE_EFFECT]);
    /// A wait for memory, with its counts in `Extra::Wait`. It is weakened or dropped where less can be pending.
    p_wait = pseudo(&[], &[]).with(&[SIDE_EFFECT, WAITS]);
    /// Closes a group of asynchronous loads to LDS.
    p_async_mark = pseudo(&[], &[]).with(&[SIDE_EFFECT, WAITS]);
    /// Waits until at most so many of the latest groups are pending.
    p_async_wait = pseudo(&[], &[IMM16]).with(&[SIDE_EFFECT, WAITS]);

    // Pseudo instructions that become `s_getpc_b64`, `s_add_u32` and `s_addc_u32`.
    /// The address of a symbol, plus the offset.
    p_address = pseudo(&[S2], &[SYMBOL]).writes(&[SCC]);
    /// The address of a symbol's entry in the global offset table.
    p_got_address = pseudo(&[S2], &[SYMBOL]).writes(&[SCC]);
    /// The address of a block, for a long branch.
    p_block_address = pseudo(&[S2], &[LABEL]).writes(&[SCC]);

    /// Becomes two `v_dual_` operations, which `Extra::Dual` names.
    p_dual = dual().needs(DualIssue);

    // Pseudo instructions that become `s_mov_b32`.
    /// The low half of a symbol's value plus the offset, which a loader fills in.
    p_absolute = pseudo(&[S1], &[SYMBOL]);
    p_absolute_high = pseudo(&[S1], &[SYMBOL]);
}
