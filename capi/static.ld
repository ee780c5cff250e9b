/* One section of each kind. The thousands that rustc makes, one a function, are a quarter of the library's size. */
SECTIONS {
    .text 0 : { *(.text .text.*) }
    .rodata 0 : { *(.rodata .rodata.*) }
    .data.rel.ro 0 : { *(.data.rel.ro .data.rel.ro.*) }
    .data 0 : { *(.data .data.*) }
    .bss 0 : { *(.bss .bss.*) }
    .gcc_except_table 0 : { *(.gcc_except_table .gcc_except_table.*) }
    /DISCARD/ : { *(.llvmbc .llvmcmd) }
}
