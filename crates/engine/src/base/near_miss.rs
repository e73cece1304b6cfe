//! Guessing which id was meant.

/// The name in `known` that `name` is most likely a slip for.
pub fn near_miss<'k>(name: &str, known: impl IntoIterator<Item = &'k str>) -> Option<&'k str> {
    let name = name.trim().to_lowercase();
    let allowed = name.chars().count().div_ceil(3).min(4);
    let comparable = known
        .into_iter()
        .filter(|it| name.len() < 100 && it.len().abs_diff(name.len()) <= 4 * allowed);
    let distances = comparable.map(|it| (strsim::osa_distance(&name, &it.to_lowercase()), it));
    distances
        .filter(|&(distance, _)| distance <= allowed)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, it)| it)
}
