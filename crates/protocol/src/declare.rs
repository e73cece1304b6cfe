//! Declaring requests, each of them once.

/// Declares an enum of requests, and from it how they are read, what is wrong with a faulty one,
/// and their schema.
///
/// A request is its name in JSON and its variant. Every field has its name in JSON, even the one
/// of a tuple variant, and then `as` its [`Form`](crate::form::Form) unless that is `Plain`.
/// Fields are read in the order given.
macro_rules! requests {
    (
        $(#[$doc:meta])*
        $visibility:vis enum $Name:ident {$(
            $(#[$variant_doc:meta])*
            $kind:literal => $Variant:ident
            $(($only:ident: $Only:ty $(as $OnlyForm:ty)?))?
            $({$(
                $(#[$field_doc:meta])*
                $field:ident: $Field:ty $(as $FieldForm:ty)?,
            )*})?,
        )*}
    ) => {
        $(#[$doc])*
        #[derive(Clone, Debug)]
        #[non_exhaustive]
        $visibility enum $Name {$(
            $(#[$variant_doc])*
            $Variant $(($Only))? $({$($(#[$field_doc])* $field: $Field,)*})?,
        )*}

        const _: () = {
            use $crate::fields::Fields;
            use $crate::form::{Form, OrPlain};
            use $crate::{Error, ErrorCode};

            impl $Name {
                /// What `request` can be.
                pub(crate) const KINDS: &[&str] = &[$($kind),*];

                /// Reads a request from its JSON, less any `id`. A fault names its field.
                $visibility fn read(value: serde_json::Value) -> Result<Self, Error> {
                    let mut fields = Fields::of(value, "request", ErrorCode::InvalidRequest)?;
                    let request = match fields.required::<String>("request")?.as_str() {
                        $($kind => Self::$Variant
                            $((<OrPlain<$($OnlyForm)?>>::read(&mut fields, stringify!($only))?))?
                            $({$($field:
                                <OrPlain<$($FieldForm)?>>::read(&mut fields, stringify!($field))?,
                            )*})?,
                        )*
                        other => return Err(fields.none_of("request", other, Self::KINDS)),
                    };
                    fields.finish()?;
                    Ok(request)
                }
            }

            $(#[$doc])*
            #[cfg(feature = "schema")]
            #[derive(schemars::JsonSchema)]
            #[schemars(tag = "request")]
            #[allow(dead_code, clippy::large_enum_variant, reason = "only its schema is used")]
            enum Json {$(
                $(#[$variant_doc])*
                #[schemars(rename = $kind)]
                $Variant {
                    $($only: <OrPlain<$($OnlyForm)?> as Form<$Only>>::Json,)?
                    $($(
                        $(#[$field_doc])*
                        $field: <OrPlain<$($FieldForm)?> as Form<$Field>>::Json,
                    )*)?
                },
            )*}

            #[cfg(feature = "schema")]
            impl schemars::JsonSchema for $Name {
                fn schema_name() -> std::borrow::Cow<'static, str> {
                    stringify!($Name).into()
                }

                fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
                    Json::json_schema(generator)
                }
            }
        };
    };
}

pub(crate) use requests;
