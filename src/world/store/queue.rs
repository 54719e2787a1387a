//! An indexed 4-ary heap, with at most one entry for each item, ordered by time and then item.

const ARITY: usize = 4;
const ABSENT: u32 = u32::MAX;

/// The time's bits above the item. Times are never negative, so their bits sort as they do.
type Key = u128;

#[inline]
fn item_of(key: Key) -> u32 {
    key as u32
}

#[derive(Clone, Debug, Default)]
pub struct Queue {
    heap: Vec<Key>,
    /// By item: its place in the heap.
    places: Vec<u32>,
}

impl Queue {
    /// Makes this a copy of `other`, in the memory that it already has.
    pub fn copy_from(&mut self, Self { heap, places }: &Self) {
        self.places.clone_from(places);
        self.heap.clear();
        self.heap.reserve(places.len());
        self.heap.extend_from_slice(heap);
    }

    /// The earliest time, or infinity, and its item.
    #[inline]
    pub fn first(&self) -> (f64, u32) {
        self.heap.first().map_or((f64::INFINITY, ABSENT), |&key| (f64::from_bits((key >> 64) as u64), item_of(key)))
    }

    /// The item that will most likely be first after the one that is now, or an index that no item has.
    #[inline]
    pub fn second(&self) -> u32 {
        self.heap.iter().skip(1).take(ARITY).min().map_or(ABSENT, |&key| item_of(key))
    }

    #[inline]
    pub fn prefetch(&self, item: u32) {
        crate::math::lanes::prefetch(&self.places, item);
    }

    /// Sets an item's time. An infinite time removes it.
    #[inline]
    pub fn set(&mut self, item: u32, time: f64) {
        if item as usize >= self.places.len() {
            self.places.resize(item as usize + 1, ABSENT);
            self.heap.reserve(self.places.len() - self.heap.len());
        }
        let place = self.places[item as usize];
        let key = Key::from((time + 0.0).to_bits()) << 64 | Key::from(item);
        match (place, time.is_finite()) {
            (ABSENT, false) => {}
            (ABSENT, true) => {
                self.heap.push(key);
                self.rise(self.heap.len() - 1, key);
            }
            (_, true) => self.replace(place as usize, key),
            (_, false) => {
                self.places[item as usize] = ABSENT;
                if let Some(last) = self.heap.pop().filter(|&last| item_of(last) != item) {
                    self.replace(place as usize, last);
                }
            }
        }
    }

    #[inline]
    fn replace(&mut self, place: usize, key: Key) {
        if key < self.heap[place] { self.rise(place, key) } else { self.sink(place, key) }
    }

    #[inline]
    fn put(&mut self, place: usize, key: Key) {
        self.heap[place] = key;
        self.places[item_of(key) as usize] = place as u32;
    }

    fn rise(&mut self, mut place: usize, key: Key) {
        while place > 0 && key < self.heap[(place - 1) / ARITY] {
            self.put(place, self.heap[(place - 1) / ARITY]);
            place = (place - 1) / ARITY;
        }
        self.put(place, key);
    }

    fn sink(&mut self, mut place: usize, key: Key) {
        loop {
            let first = place * ARITY + 1;
            let least = match self.heap.get(first..).unwrap_or_default() {
                [] => break,
                // Written without branches: which child is least cannot be predicted.
                children @ [a, b, c, d, ..] => {
                    let (left, right) = (usize::from(b < a), 2 + usize::from(d < c));
                    std::hint::select_unpredictable(children[right] < children[left], right, left)
                }
                children => (0..children.len()).min_by_key(|&child| children[child]).unwrap_or(0),
            };
            if key < self.heap[first + least] {
                break;
            }
            self.put(place, self.heap[first + least]);
            place = first + least;
        }
        self.put(place, key);
    }
}
