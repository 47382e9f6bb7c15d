//! Keeping what is slow to make from one view of a level to the next.

use std::any::{Any, TypeId};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::mem::ManuallyDrop;
use std::rc::{self, Rc};
use std::sync::{self, Arc};

/// What it was made from, and the thing itself.
type Entry = (sync::Weak<dyn Any>, rc::Weak<dyn Any>);
type Held = BTreeMap<(usize, TypeId), (sync::Weak<dyn Any>, Rc<dyn Any>)>;

thread_local! {
    static KEPT: RefCell<Vec<Entry>> = RefCell::default();
    // Never dropped: by the time that the program ends, the window has gone.
    static HELD: ManuallyDrop<RefCell<Held>> = ManuallyDrop::default();
}

/// What `make` gives, unless something still holds one that was made for this same `source`.
///
/// A retry or a rewind makes a new view before dropping the old one. So scenery that is made
/// through this, from the part of the game that its clones share, is made once for a level.
pub fn kept<S: 'static, T: 'static>(source: &Arc<S>, make: impl FnOnce() -> T) -> Rc<T> {
    let known = KEPT.with_borrow_mut(|kept| {
        kept.retain(|(_, thing)| thing.strong_count() > 0);
        let own =
            kept.iter().filter(|(from, _)| std::ptr::addr_eq(from.as_ptr(), Arc::as_ptr(source)));
        own.into_iter().find_map(|(_, thing)| thing.upgrade()?.downcast().ok())
    });
    known.unwrap_or_else(|| {
        let thing = Rc::new(make());
        let entry: Entry = (Arc::downgrade(source) as _, Rc::downgrade(&thing) as _);
        KEPT.with_borrow_mut(|kept| kept.push(entry));
        thing
    })
}

/// The same, but it lasts for as long as `source` does, with nothing else to hold it.
pub(super) fn held<S: 'static, T: 'static>(source: &Arc<S>, make: impl FnOnce() -> T) -> Rc<T> {
    let key = (Arc::as_ptr(source).addr(), TypeId::of::<T>());
    let known = HELD.with(|held| held.borrow().get(&key)?.1.clone().downcast().ok());
    known.unwrap_or_else(|| {
        let thing = Rc::new(make());
        HELD.with(|held| {
            let held = &mut held.borrow_mut();
            held.retain(|_, (source, _)| source.strong_count() > 0);
            held.insert(key, (Arc::downgrade(source) as _, thing.clone()));
        });
        thing
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_made_again_only_for_another_source_or_once_it_is_dropped() {
        let (level, other) = (Arc::new(()), Arc::new(()));
        let first = kept(&level, || 1);
        assert_eq!([*kept(&level, || 2), *kept(&other, || 3)], [1, 3]);
        assert_eq!(*kept(&level, || 'a'), 'a');
        drop(first);
        assert_eq!(*kept(&level, || 4), 4);
    }
}
