//! An AMDGPU code generator.
