//! The rules of people in docs/architecture.md, as a model that knows nothing of the server's types.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Own,
    Mailed,
    Interim,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    CreatorsSeat,
    Seat,
    Entry,
    Office,
}

/// From the weakest reason for a home to have a place to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tie {
    Shown,
    AtAddress,
    Plays,
    Offered,
    Took,
    Holds,
}

#[derive(Clone, Debug, Default)]
pub struct Person {
    pub name: String,
    pub address: Option<String>,
    pub is_main: bool,
    /// Somebody who has only taken a place has none yet.
    pub token: Option<String>,
    pub is_gone: bool,
}

/// One link to a place: its kind, and how often the place's own and mailed links had ended before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Issue(pub Kind, u32, u32);

#[derive(Clone, Debug)]
pub struct Bookmark {
    person: usize,
    issue: Issue,
    scope: Option<String>,
    tie: Tie,
}

#[derive(Clone, Debug)]
pub struct Place {
    pub sort: Sort,
    pub name: Option<String>,
    /// Whether the name tells people at one address apart.
    pub is_exact: bool,
    pub holder: Option<usize>,
    pub offered_to: Option<String>,
    /// Whether its mail goes to its holder's address, once they have one.
    follows_holder: bool,
    came_by_mail: bool,
    pub is_taken: bool,
    pub member: Option<String>,
    pub own_ends: u32,
    /// The own link that is printed on a card.
    card: Option<u32>,
    mailed_ends: u32,
    bookmarks: Vec<Bookmark>,
}

#[derive(Default)]
pub struct Rules {
    pub people: Vec<Person>,
    pub places: Vec<Place>,
}

impl Place {
    pub fn end_links(&mut self) {
        self.own_ends += 1;
        self.mailed_ends += 1;
    }

    pub fn has_card(&self) -> bool {
        self.card == Some(self.own_ends)
    }

    pub fn renew_card(&mut self) {
        self.end_links();
        self.card = Some(self.own_ends);
    }

    /// If the same command `takes` the place, the address's usual person is shown the new link.
    pub fn rotate(&mut self, takes: bool) {
        self.end_links();
        let issue = self.issue(Kind::Mailed);
        self.bookmarks.iter_mut().filter(|it| takes && it.tie == Tie::AtAddress).for_each(|it| it.issue = issue);
    }

    pub fn issue(&self, kind: Kind) -> Issue {
        let own = if kind == Kind::Mailed { 0 } else { self.own_ends };
        Issue(kind, own, if kind == Kind::Own { 0 } else { self.mailed_ends })
    }
}

impl Rules {
    pub fn add_place(&mut self, sort: Sort, name: Option<&str>, address: Option<&str>, holder: Option<usize>) -> usize {
        let follows_holder = holder.is_some_and(|holder| self.people[holder].address.as_deref() == address);
        self.places.push(Place {
            sort,
            name: name.map(str::to_owned),
            is_exact: matches!(sort, Sort::Entry | Sort::Office),
            holder,
            offered_to: address.filter(|_| !follows_holder).map(str::to_owned),
            follows_holder,
            came_by_mail: false,
            is_taken: matches!(sort, Sort::CreatorsSeat | Sort::Office),
            member: None,
            own_ends: 0,
            card: None,
            mailed_ends: 0,
            bookmarks: Vec::new(),
        });
        self.places.len() - 1
    }

    /// An office with the same name, address and holder, and links of its own.
    pub fn copy_office(&mut self, office: usize) -> usize {
        self.places.push(Place { bookmarks: Vec::new(), ..self.places[office].clone() });
        self.places.len() - 1
    }

    /// Makes an office like another that has only been taken, which ends its own link and no more.
    pub fn follow_taking(&mut self, office: usize, taken: usize) {
        let Place { own_ends, mailed_ends, .. } = self.places[office];
        self.places[office] =
            Place { own_ends: own_ends + 1, mailed_ends, bookmarks: Vec::new(), ..self.places[taken].clone() };
    }

    pub fn address(&self, place: usize) -> Option<String> {
        let place = &self.places[place];
        let holders = place.holder.filter(|_| place.follows_holder).and_then(|it| self.people[it].address.clone());
        place.offered_to.clone().or(holders)
    }

    pub fn works(&self, place: usize, issue: Issue) -> bool {
        self.places[place].issue(issue.0) == issue && (issue.0 != Kind::Mailed || self.address(place).is_some())
    }

    fn at(&self, address: &str) -> Vec<usize> {
        let is_there = |&id: &usize| !self.people[id].is_gone && self.people[id].address.as_deref() == Some(address);
        (0..self.people.len()).filter(is_there).collect()
    }

    /// A roster's name tells people at an address apart. An inviter's may be a nickname.
    fn addressee(&self, place: &Place) -> Option<usize> {
        let there = self.at(place.offered_to.as_ref()?);
        let namesake = there.iter().find(|&&id| Some(&self.people[id].name) == place.name.as_ref());
        let main = there.iter().find(|&&id| self.people[id].is_main);
        match (&place.name, place.is_exact) {
            (None, _) => main.or(there.first().filter(|_| there.len() == 1)),
            (_, true) => namesake,
            _ => namesake.or(main),
        }
        .copied()
    }

    fn has_other_name(&self, person: usize, place: &Place) -> bool {
        place.name.as_ref().is_some_and(|name| *name != self.people[person].name)
    }

    /// Why a home has a place, and by which kind of link. With no `scopes`, any bookmark counts.
    pub fn tie(&self, person: usize, id: usize, scopes: &[String]) -> Option<(Tie, Kind)> {
        let (place, who) = (&self.places[id], &self.people[person]);
        if place.holder == Some(person) {
            return Some((
                Tie::Holds,
                if place.follows_holder && who.address.is_some() { Kind::Mailed } else { Kind::Own },
            ));
        }
        let by_address = match self.addressee(place) {
            _ if place.offered_to.is_none() || place.offered_to != who.address => None,
            None => (who.is_main && !self.has_other_name(person, place)).then_some(Tie::AtAddress),
            Some(addressee) if addressee != person => None,
            Some(_) if place.is_taken && place.holder.is_some() || self.has_other_name(person, place) => {
                Some(Tie::AtAddress)
            }
            Some(_) => Some(Tie::Offered),
        };
        let counts = |it: &&Bookmark| {
            let is_in_scope = scopes.is_empty() || it.scope.as_ref().is_none_or(|scope| scopes.contains(scope));
            it.person == person
                && is_in_scope
                && self.works(id, it.issue)
                && (it.tie != Tie::AtAddress || self.may_be_of(person, id))
        };
        let bookmarks = place.bookmarks.iter().filter(counts).map(|it| (it.tie, it.issue.0));
        bookmarks.chain(by_address.map(|tie| (tie, Kind::Mailed))).max_by_key(|&(tie, _)| tie)
    }

    fn has_stand_in(&self, place: usize) -> bool {
        self.places[place].holder.is_some_and(|holder| self.people[holder].token.is_none())
    }

    fn may_be_of(&self, person: usize, id: usize) -> bool {
        self.has_stand_in(id) && (!self.places[id].is_exact || !self.has_other_name(person, &self.places[id]))
    }

    /// Whether a person has the place's name, or holds another place under it.
    fn goes_by(&self, person: usize, place: &Place) -> bool {
        !self.has_other_name(person, place)
            || self.places.iter().any(|other| other.holder == Some(person) && other.name == place.name)
    }

    fn owns(&self, person: usize, place: usize) -> bool {
        match self.tie(person, place, &[]) {
            Some((Tie::Holds | Tie::Offered, _)) => true,
            Some((Tie::Took, _)) => self.places[place].holder.is_none() || self.has_stand_in(place),
            _ => false,
        }
    }

    /// Rule 2: the mailed link takes a place, and ends every earlier link but a game's creator's.
    fn take(&mut self, id: usize, reader: Option<usize>) {
        let Some(address) = self.places[id].offered_to.clone() else { return };
        let usual = self.addressee(&self.places[id]);
        let sure = usual.filter(|&person| self.goes_by(person, &self.places[id]));
        let known = reader.filter(|&reader| self.at(&address).contains(&reader)).or(sure);
        let holder = known.unwrap_or_else(|| {
            let has_main = self.at(&address).iter().any(|&other| self.people[other].is_main);
            let (name, is_exact) = (self.places[id].name.clone().unwrap_or_default(), self.places[id].is_exact);
            self.people.push(Person {
                name,
                address: Some(address),
                is_main: !has_main && !is_exact,
                ..Person::default()
            });
            self.people.len() - 1
        });
        let place = &mut self.places[id];
        match (place.sort, place.holder.replace(holder)) {
            (Sort::CreatorsSeat, Some(creator)) => {
                place.bookmarks.push(Bookmark {
                    person: creator,
                    issue: place.issue(Kind::Own),
                    scope: None,
                    tie: Tie::Took,
                });
            }
            (Sort::CreatorsSeat, None) => {}
            _ => place.own_ends += 1,
        }
        place.bookmarks.retain(|it| it.person != holder);
        if let Some(person) = usual.filter(|&it| known.is_none() && place.bookmarks.iter().all(|old| old.person != it))
        {
            place.bookmarks.push(Bookmark {
                person,
                issue: place.issue(Kind::Mailed),
                scope: None,
                tie: Tie::AtAddress,
            });
        }
        (place.offered_to, place.follows_holder, place.came_by_mail, place.is_taken) = (None, true, true, true);
    }

    /// Any write through a link.
    pub fn act(&mut self, place: usize, kind: Kind) {
        if kind == Kind::Mailed {
            self.take(place, None);
        }
        self.places[place].is_taken = true;
    }

    /// Rule 3: somebody says that a place is theirs.
    pub fn claim(&mut self, person: usize, id: usize, kind: Kind, scope: &str) {
        let place = self.places[id].clone();
        let takes = kind == Kind::Mailed && place.offered_to.is_some();
        let has_name = !self.has_other_name(person, &place);
        let stands_in = self.may_be_of(person, id);
        if takes {
            self.take(id, Some(person).filter(|_| has_name || !place.is_exact));
        } else if stands_in && kind == Kind::Mailed && self.address(id) == self.people[person].address {
            self.places[id].holder.replace(person).into_iter().for_each(|former| self.let_go(former));
            self.places[id].bookmarks.retain(|it| it.person != person);
        }
        let is_own = place.holder == Some(person) || has_name;
        self.bookmark(person, id, kind, scope, if takes && is_own { Tie::Took } else { Tie::Plays });
    }

    pub fn bookmark(&mut self, person: usize, id: usize, kind: Kind, scope: &str, tie: Tie) {
        let mut bookmarks = self.places[id].bookmarks.clone();
        bookmarks.retain(|it| self.works(id, it.issue));
        let place = &mut self.places[id];
        let scope = (place.sort == Sort::Entry).then(|| scope.to_owned());
        let new = Bookmark { person, issue: place.issue(kind), scope, tie };
        match bookmarks.iter_mut().find(|it| it.person == person && it.scope == new.scope) {
            _ if place.holder == Some(person) => {}
            Some(old) if old.issue.0 == Kind::Own || old.tie > tie => old.tie = old.tie.max(tie),
            Some(old) => *old = new,
            None => bookmarks.push(new),
        }
        place.bookmarks = bookmarks;
    }

    /// Whoever came through the old address goes with it.
    pub fn change_address(&mut self, id: usize, address: Option<&str>) {
        let old = self.address(id);
        let place = &mut self.places[id];
        if old.as_deref() != address {
            place.own_ends += u32::from(place.sort == Sort::Office && old.is_some());
            place.mailed_ends += 1;
            let may_stay = address.is_none() && place.sort != Sort::CreatorsSeat;
            let came_by_mail = std::mem::take(&mut place.came_by_mail);
            let former = place.holder.take_if(|it| came_by_mail && !(may_stay && self.people[*it].token.is_some()));
            (place.offered_to, place.follows_holder) = (address.map(str::to_owned), false);
            former.into_iter().for_each(|former| self.let_go(former));
        }
    }

    /// Somebody who was never given a home exists only for their places.
    fn let_go(&mut self, person: usize) {
        let holds_nothing = self.places.iter().all(|place| place.holder != Some(person));
        self.people[person].is_gone |= self.people[person].token.is_none() && holds_nothing;
    }

    /// Rule 6: an organiser mends an address only until the place is taken.
    pub fn correct(&mut self, id: usize, name: &str, address: Option<&str>) {
        let old = self.places[id].name.replace(name.into());
        // Whoever has taken it by mail under its name follows the correction.
        let place = &self.places[id];
        let takers =
            place.bookmarks.iter().filter(|it| it.tie == Tie::Took && self.works(id, it.issue)).map(|it| it.person);
        for person in takers.chain(place.holder.filter(|_| place.came_by_mail)).collect::<Vec<_>>() {
            if Some(&self.people[person].name) == old.as_ref() {
                self.people[person].name = name.into();
            }
        }
        if !self.places[id].is_taken && self.address(id).as_deref() != address {
            self.change_address(id, address);
            self.places[id].end_links();
        }
    }

    /// Rule 4, for the link to a home.
    /// `below` are the members and the tournaments' offices of a club that they run.
    pub fn replace_link(&mut self, person: usize, below: &[usize]) {
        for id in 0..self.places.len() {
            let is_reached =
                |(tie, kind)| tie >= Tie::Offered || (tie, kind) == (Tie::Plays, Kind::Mailed) && self.has_stand_in(id);
            if below.contains(&id) && self.places[id].has_card() {
                self.places[id].renew_card();
            } else if self.tie(person, id, &[]).is_some_and(is_reached) {
                let mut own = self.places[id].bookmarks.clone();
                own.retain(|it| it.person == person && self.works(id, it.issue));
                let place = &mut self.places[id];
                place.end_links();
                place.bookmarks = own.into_iter().map(|it| Bookmark { issue: place.issue(it.issue.0), ..it }).collect();
            } else if below.contains(&id) && self.places[id].sort == Sort::Office {
                self.places[id].own_ends += 1;
                self.places[id].mailed_ends += u32::from(self.address(id).is_none());
            } else if matches!(self.tie(person, id, &[]), Some((Tie::AtAddress, _))) {
                self.places[id].mailed_ends += 1;
            }
        }
    }

    /// To an address that nobody has.
    pub fn move_person(&mut self, person: usize, address: &str) {
        for id in 0..self.places.len() {
            let tie = match self.tie(person, id, &[]) {
                Some((Tie::Offered, _)) => Tie::Took,
                Some((Tie::AtAddress, _)) => Tie::Shown,
                _ => continue,
            };
            if !self.places[id].bookmarks.iter().any(|it| it.person == person && self.works(id, it.issue)) {
                let issue = self.places[id].issue(Kind::Mailed);
                self.places[id].bookmarks.push(Bookmark { person, issue, scope: None, tie });
            }
        }
        let moving: Vec<_> =
            (0..self.places.len()).filter(|&id| self.owns(person, id) && self.places[id].holder.is_some()).collect();
        for id in moving {
            let had_address = self.address(id).is_some();
            let place = &mut self.places[id];
            place.own_ends += u32::from(had_address && (place.came_by_mail || place.sort == Sort::Office));
            place.mailed_ends += u32::from(had_address);
            place.bookmarks.retain(|it| it.person != person);
            (place.holder, place.offered_to, place.follows_holder) =
                (Some(person), None, place.follows_holder || had_address);
        }
        self.people[person].is_main |= self.people[person].address.replace(address.into()).is_none();
    }

    /// Rule 7. `memberships` are the places of the club's present members. Gives the places that are erased.
    pub fn erase(&mut self, person: usize, memberships: &[usize]) -> Vec<usize> {
        let all = 0..self.places.len();
        let owned: Vec<_> = all.clone().filter(|&id| self.owns(person, id)).collect();
        let members: Vec<_> =
            owned.iter().filter(|id| memberships.contains(id)).flat_map(|&id| self.places[id].member.clone()).collect();
        let is_earlier = |id: usize| self.places[id].member.as_ref().is_some_and(|member| members.contains(member));
        let (held, unheld): (Vec<_>, Vec<_>) = all
            .clone()
            .filter(|&id| is_earlier(id))
            .partition(|&id| self.places[id].holder.is_some() && !self.has_stand_in(id));
        let erased = [owned, unheld].concat();
        let strangers: Vec<_> =
            all.filter(|&id| self.places[id].is_taken && self.addressee(&self.places[id]) == Some(person)).collect();
        let holders: Vec<_> = erased.iter().flat_map(|&id| self.places[id].holder).collect();
        for &id in erased.iter().chain(&strangers) {
            self.places[id].offered_to = None;
            self.places[id].mailed_ends += 1;
        }
        for id in held {
            (self.places[id].name, self.places[id].member) = (None, None);
        }
        for &id in &erased {
            let place = &mut self.places[id];
            place.own_ends += u32::from(place.sort == Sort::Office || place.has_card());
            place.came_by_mail = false;
            (place.name, place.holder, place.member, place.is_taken, place.follows_holder) =
                (None, None, None, true, false);
        }
        holders.into_iter().for_each(|holder| self.let_go(holder));
        self.people[person].is_gone = true;
        erased
    }
}
