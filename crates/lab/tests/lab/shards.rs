use delvekit_lab::{Experiment, Shard, Watch};

use crate::{aimed_duel, bundled, experiment, with_aim};

/// By way of its JSON, as between machines.
fn shard(experiment: &Experiment, slice: &str) -> Shard {
    let shard = experiment.shard(slice.parse().unwrap()).unwrap();
    serde_json::from_str(&serde_json::to_string(&shard).unwrap()).unwrap()
}

#[test]
fn shards_in_any_order_merge_to_the_single_run() {
    let experiment = experiment(&bundled("guild")).runs(101).detail(50);
    let merged = Shard::merge(["3/3", "1/3", "2/3"].map(|slice| shard(&experiment, slice)));
    assert_eq!(merged.unwrap(), experiment.run().unwrap());
}

#[test]
fn there_may_be_more_shards_than_runs() {
    let experiment = experiment(&aimed_duel()).runs(2);
    let merged = Shard::merge((1..=5).map(|number| shard(&experiment, &format!("{number}/5"))));
    assert_eq!(merged.unwrap(), experiment.run().unwrap());
}

#[test]
fn shards_that_do_not_make_one_whole_are_refused() {
    let (usual, cancelled) = (experiment(&aimed_duel()), Watch::default());
    cancelled.cancel();
    let other = || usual.clone();
    for (second, cause) in [
        (None, "shard 2/2 is missing"),
        (Some(shard(&usual, "1/2")), "shard 1/2 is given twice"),
        (Some(shard(&usual, "2/3")), "the number of shards"),
        (Some(shard(&other().seed(6), "2/2")), "its seed"),
        (Some(shard(&other().runs(999), "2/2")), "the number of runs"),
        (Some(shard(&experiment(&with_aim(31)), "2/2")), "its pack"),
        (Some(shard(&other().watch(&cancelled), "2/2")), "stopped before its end"),
    ] {
        let refusal = Shard::merge([shard(&usual, "1/2")].into_iter().chain(second)).unwrap_err();
        assert!(refusal.to_string().contains(cause), "{refusal}");
    }
}
