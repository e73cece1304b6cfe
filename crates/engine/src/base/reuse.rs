//! Copying into memory that is already there.

/// Implements `Clone` field by field, so that `clone_from` reuses every buffer.
macro_rules! clone_by_field {
    ($name:ident { $($field:ident),+ }) => {
        impl Clone for $name {
            fn clone(&self) -> Self {
                Self { $($field: self.$field.clone()),+ }
            }

            #[inline]
            fn clone_from(&mut self, other: &Self) {
                $(self.$field.clone_from(&other.$field);)+
            }
        }
    };
}
pub(crate) use clone_by_field;
