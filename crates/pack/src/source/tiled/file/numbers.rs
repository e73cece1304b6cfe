//! The numbers of a layer's tiles, however they are written.

use std::io::{self, Read};

use base64::Engine;
use base64::engine::general_purpose::STANDARD_PAD_INDIFFERENT as BASE64;
use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;
use serde_json::Value;

use super::Allowance;
use super::element::{Element, as_tile_number};
use super::lattice::Spot;

/// The other bits flip and turn a tile's picture.
pub(super) const UNFLIPPED: u32 = 0x0fff_ffff;
const WIDEST_CHUNK: i32 = 1024;
const WIDEST_ZSTD_WINDOW: u64 = 8 << 20;

/// Each cell that is not empty. An error follows the layer's name.
pub(super) fn of_layer(
    layer: Element,
    map: Element,
    allowance: &mut Allowance,
) -> Result<Vec<(Spot, u32)>, String> {
    let is_chunked = map.whole("infinite")? != 0;
    let chunks = match layer.text("type") {
        "tilelayer" if is_chunked => layer.list("chunks").collect(),
        "tilelayer" => vec![layer],
        _ => Vec::new(),
    };
    let mut tiles = Vec::new();
    for chunk in chunks {
        let whole = |it: Element, key| it.whole(key).map_err(|cause| format!("is amiss: {cause}"));
        let sized = if chunk.has("width") { chunk } else { map };
        let [width, height] = [whole(sized, "width")?, whole(sized, "height")?];
        if ![width, height].iter().all(|side| (1..=WIDEST_CHUNK).contains(side)) {
            return Err(format!("has a part of {width} by {height} cells"));
        }
        let [left, top] = [whole(chunk, "x")?, whole(chunk, "y")?];
        let spot = |index: usize| [left + index as i32 % width, top + index as i32 / width];
        let count = (width * height) as usize;
        allowance.spend(4 * count).map_err(|cause| format!("is not read: {cause}"))?;
        let numbers = decode(&chunk.0["data"], layer, count)?;
        if numbers.len() != count {
            let found =
                if numbers.len() > count { "more".into() } else { numbers.len().to_string() };
            return Err(format!("should have {width} by {height} cells, and has {found}"));
        }
        for (index, number) in numbers.into_iter().enumerate() {
            let [column, row] = spot(index);
            let unread = || format!("has no number of a tile at row {row}, column {column}");
            let number = number.ok_or_else(unread)? & UNFLIPPED;
            tiles.extend((number != 0).then_some(([column, row], number)));
        }
    }
    Ok(tiles)
}

/// It unpacks little more than `count` numbers.
fn decode(data: &Value, layer: Element, count: usize) -> Result<Vec<Option<u32>>, String> {
    let of_text = |text: &str| text.trim().parse().ok();
    let of_value = |it: &Value| it.as_str().map_or_else(|| as_tile_number(it.as_f64()?), of_text);
    match (data, layer.text("encoding")) {
        (Value::Array(items), _) => Ok(items.iter().map(of_value).collect()),
        (Value::String(text), "csv") => {
            Ok(text.trim_end().split_terminator(',').map(of_text).collect())
        }
        (Value::String(text), "base64") => {
            let packed = BASE64.decode(text.split_whitespace().collect::<String>());
            let packed = packed.map_err(|cause| format!("is not valid base64: {cause}"))?;
            let bytes = unpack(&packed, layer.text("compression"), 4 * (count as u64 + 1));
            let bytes = bytes.map_err(|cause| format!("cannot be unpacked: {cause}"))?;
            Ok(bytes.chunks(4).map(|it| it.try_into().ok().map(u32::from_le_bytes)).collect())
        }
        (_, "" | "csv" | "base64") => Ok(Vec::new()),
        (_, other) => Err(format!("has the unknown encoding `{other:.40}`")),
    }
}

fn unpack(packed: &[u8], compression: &str, most: u64) -> io::Result<Vec<u8>> {
    let reader: Box<dyn Read> = match compression {
        "" => Box::new(packed),
        "zlib" => Box::new(ZlibDecoder::new(packed)),
        "gzip" => Box::new(GzDecoder::new(packed)),
        "zstd" => Box::new(
            StreamingDecoder::new_with_max_window_size(packed, WIDEST_ZSTD_WINDOW)
                .map_err(io::Error::other)?,
        ),
        other => return Err(io::Error::other(format!("`{other:.40}` is not zlib, gzip or zstd"))),
    };
    let mut bytes = Vec::new();
    reader.take(most).read_to_end(&mut bytes).map(|_| bytes)
}
