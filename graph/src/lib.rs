//! Internal to gcnc: orders, dominators and loops of a control-flow graph.
