//! A definition's rules as a paragraph, for a game that has no text of its own.

use super::{either, sentences};
use crate::rules::Side;
use crate::rules::described::Game;
use crate::rules::described::definition::{Counting, Material, Score};
use crate::rules::described::mechanisms::{BARE_KING_LIMITS, USUAL_LIMIT};
use crate::rules::described::role::{Role, Roles};
use crate::rules::described::squares::Cells;
use crate::text::{Phrase, phrase};

fn score_id(score: Score) -> &'static str {
    match score {
        Score::Win => "win",
        Score::Loss => "loss",
        Score::Draw => "draw",
    }
}

/// The sentences of those switches that are on.
fn switches<const N: usize>(all: [(bool, &'static str); N]) -> impl Iterator<Item = Phrase> {
    all.into_iter().filter(|&(is_on, _)| is_on).map(|(_, id)| phrase!(id))
}

impl Game {
    pub(in crate::rules::described) fn rules_in_words(&self) -> Phrase {
        sentences([self.aims(), self.moving(), self.promotions(), self.hands(), self.long_games()].concat())
    }

    fn has(&self, role: Role) -> bool {
        !self.in_play(role.into()).is_empty()
    }

    fn aims(&self) -> Vec<Phrase> {
        let (options, mut said) = (self.rules.options(), Vec::new());
        let roles = self.in_play(options.extinction_roles);
        let has_royals = options.pseudo_royal && !roles.is_empty();
        if self.has(Role::KING) && options.may_check || has_royals {
            said.push(phrase!("rule-mate", score = score_id(options.checkmate)));
        }
        if has_royals {
            said.push(phrase!(
                "rule-royals",
                pieces = self.role_names(roles, 2),
                most = options.extinction_count.0 + 1
            ));
            said.extend(switches([(options.duple_check, "rule-duple-check")]));
        } else if let Some(score) = options.extinction.filter(|_| !roles.is_empty()) {
            let (pieces, left) = (self.role_names(roles, 2), options.extinction_count.0);
            let several = if roles.roles().count() > 1 { phrase!("rule-any-of", pieces = pieces) } else { pieces };
            said.push(phrase!(
                "rule-extinction",
                pieces = several,
                left = left,
                result = phrase!("rule-result", score = score_id(score))
            ));
            let needed = options.extinction_opponent_count.0;
            said.extend((needed > 0).then(|| phrase!("rule-extinction-opponent", least = needed)));
            said.extend(switches([(options.extinction_claim, "rule-extinction-claim")]));
        }
        let flags = Side::BOTH.into_iter().filter_map(|side| {
            let (region, count) = (options.flag_region[side.index()], options.flag_count.0);
            let role =
                options.flag_role[side.index()].filter(|&role| self.has(role) && region.meets(self.rules.open))?;
            let pieces = self.role_name(role, count);
            Some(phrase!(
                "rule-flag",
                side = self.side_name(side),
                number = count,
                pieces = pieces,
                region = self.region_name(region)
            ))
        });
        let flags: Vec<_> = flags.collect();
        let details = [
            (options.flag_must_be_safe && !options.flag_reply, "rule-flag-safe"),
            (options.flag_must_be_safe && options.flag_reply, "rule-flag-survives"),
            (options.flag_reply && !options.flag_must_be_safe, "rule-flag-reply"),
            (options.flag_blocked_wins, "rule-flag-blocked"),
        ];
        said.extend(flags.iter().cloned().chain(switches(details).filter(|_| !flags.is_empty())));
        for side in Side::BOTH.into_iter().filter(|_| options.counts_checks) {
            said.push(phrase!(
                "rule-checks",
                side = self.side_name(side),
                number = u32::from(self.start.checks_to_give[side.index()])
            ));
        }
        let result = phrase!("rule-result", score = score_id(options.stalemate));
        let stalemate = match () {
            () if options.stalemate_by_count => "rule-stalemate-by-count",
            () if self.has(Role::KING) || has_royals => "rule-stalemate",
            () => "rule-no-move",
        };
        said.push(phrase!(stalemate, result = result));
        said
    }

    fn moving(&self) -> Vec<Phrase> {
        let (options, has_king) = (self.rules.options(), self.has(Role::KING));
        let may_castle = |side: Side| {
            self.start.castling_rooks.meets(self.start.of(side)) || options.castling && options.dropped_pieces_castle
        };
        let castles = Side::BOTH.into_iter().any(may_castle);
        let has_pawns = Side::BOTH.iter().any(|side| !self.in_play(options.en_passant_types[side.index()]).is_empty());
        let steps_twice =
            options.double_step && options.double_step_region.iter().any(|region| region.meets(self.rules.open));
        let mut said: Vec<_> = switches([
            (!has_king && !options.pseudo_royal, "rule-no-check"),
            (options.must_capture, "rule-must-capture"),
            (!options.may_check, "illegal-check"),
            (options.flying_general, "rule-flying-general"),
            (options.bikjang, "rule-bikjang"),
            (options.makpong, "illegal-makpong"),
            (options.immobility_illegal, "rule-immobility"),
            (has_pawns && steps_twice && options.en_passant_region != [Cells::NONE; 2], "rule-en-passant"),
            (!castles && has_king && self.has(Role::ROOK), "castling-not-in-variant"),
        ])
        .collect();
        let [kingside, queenside] =
            [options.kingside_file, options.queenside_file].map(|file| char::from(b'a' + file.0).to_string());
        if let Some(&side) = Side::BOTH.iter().find(|&&side| may_castle(side)) {
            let king = self.role_name(options.castling_king[side.index()].unwrap_or(Role::KING), 1);
            let rook =
                either(self.in_play(options.castling_rooks[side.index()]).roles().map(|it| self.role_name(it, 1)));
            said.push(phrase!("rule-castling", king = king, rook = rook, kingside = kingside, queenside = queenside));
            said.extend((!may_castle(!side)).then(|| phrase!("rule-no-castling-for", side = self.side_name(!side))));
        }
        said.extend(
            (self.start.turn == Side::Black).then(|| phrase!("rule-first", side = self.side_name(Side::Black))),
        );
        said.extend(
            Side::BOTH
                .into_iter()
                .filter(|side| options.pass[side.index()])
                .map(|side| phrase!("rule-pass", side = self.side_name(side))),
        );
        said.extend(switches([(options.pass == [true; 2], "rule-two-passes")]));
        said
    }

    fn promotions(&self) -> Vec<Phrase> {
        let (rules, options, mut said) = (&self.rules, self.rules.options(), Vec::new());
        let turns_over = self.kinds.iter().any(|(man, _)| rules.promoted_form(man.role).is_some());
        for side in Side::BOTH.into_iter().filter(|side| options.promotion_region[side.index()].meets(rules.open)) {
            let (name, region) = (self.side_name(side), self.region_name(options.promotion_region[side.index()]));
            let pawns = self.in_play(options.promoting_pawns[side.index()].with(Role::PAWN));
            let choices = self.in_play(options.promotion_choices[side.index()]);
            if !pawns.is_empty() && !choices.is_empty() {
                let (pawns, choices) =
                    (self.role_names(pawns, 2), either(choices.roles().map(|it| self.role_name(it, 1))));
                said.push(phrase!(
                    "rule-promotion",
                    side = name.clone(),
                    pawns = pawns,
                    region = region.clone(),
                    choices = choices
                ));
            }
            said.extend(turns_over.then(|| phrase!("rule-turning", side = name, region = region)));
        }
        let promotes = !said.is_empty();
        said.extend(switches([
            (promotes && options.sittuyin_promotion, "illegal-sittuyin"),
            (promotes && !options.pawns_must_promote, "rule-promotion-optional"),
            (turns_over && options.pieces_must_promote, "rule-turning-compulsory"),
            (turns_over && options.demotion, "rule-turning-back"),
            (turns_over && options.promotion_needs_capture, "rule-turning-by-capture"),
        ]));
        said.extend(Side::BOTH.into_iter().filter_map(|side| self.stranded_pawns(side)));
        let limits = options.promotion_limits.iter().filter(|(role, _)| promotes && self.has(**role));
        let limits: Vec<_> = limits
            .map(|(&role, limit)| phrase!("pocket-piece", count = limit.0, pieces = self.role_name(role, limit.0)))
            .collect();
        said.extend((!limits.is_empty()).then(|| phrase!("rule-promotion-limits", limits = super::list(limits))));
        said
    }

    /// Says so if a side's pawns must promote, but have nothing to become.
    fn stranded_pawns(&self, side: Side) -> Option<Phrase> {
        let (rules, options, index) = (&self.rules, self.rules.options(), side.index());
        let is_stranded = |&role: &Role| {
            rules.promotes_by_choice(side, role)
                && rules.promoted_form(role).is_none()
                && !(role == Role::PAWN && options.sittuyin_promotion)
                && self.start.count_with_hand(side, role) > 0
        };
        let pawns: Roles = rules.definition.pieces.roles().roles().filter(is_stranded).collect();
        let (zone, has_choices) = (options.promotion_region[index], !options.promotion_choices[index].is_empty());
        (options.pawns_must_promote && !has_choices && !pawns.is_empty() && zone.meets(rules.open)).then(|| {
            let (side, pawns, region) = (self.side_name(side), self.role_names(pawns, 2), self.region_name(zone));
            phrase!("rule-no-promotion", side = side, pawns = pawns, region = region)
        })
    }

    fn hands(&self) -> Vec<Phrase> {
        let (rules, options) = (&self.rules, self.rules.options());
        let mut said: Vec<_> = switches([(options.seirawan_gating && options.gating, "rule-gating")]).collect();
        if !options.drops {
            return said;
        }
        said.extend(switches([
            (true, "rule-drops"),
            (options.captures_to_hand, if options.drop_loop { "rule-captures-loop" } else { "rule-captures-to-hand" }),
            (options.must_drop, "illegal-must-drop"),
            (options.drop_promoted, "rule-drop-promoted"),
            (self.has(Role::PAWN) && !options.first_rank_pawn_drops, "rule-drop-first-rank"),
            (self.has(Role::PAWN) && !options.promotion_zone_pawn_drops, "rule-drop-promotion-zone"),
            (!options.drops_may_check, "illegal-drop-check"),
            (options.bishops_on_both_colours, "illegal-drop-bishops"),
            (options.rooks_on_first_rank, "rule-drop-rooks"),
        ]));
        for side in Side::BOTH.into_iter().filter(|side| options.drop_region[side.index()] & rules.open != rules.open) {
            said.push(phrase!(
                "rule-drop-region",
                side = self.side_name(side),
                region = self.region_name(options.drop_region[side.index()])
            ));
        }
        let doubled = options.no_doubled.filter(|&role| self.has(role));
        said.extend(doubled.map(|role| self.doubling_limit(role)));
        let bans_mate = options.pawn_drop_mate_illegal && self.has(Role::SHOGI_PAWN);
        said.extend(bans_mate.then(|| phrase!("illegal-drop-mate", piece = self.role_name(Role::SHOGI_PAWN, 1))));
        said
    }

    pub(in crate::rules::described) fn doubling_limit(&self, role: Role) -> Phrase {
        match self.rules.options().no_doubled_count.0 {
            0 => phrase!("illegal-drop-never", pieces = self.role_name(role, 2)),
            most => phrase!("illegal-drop-doubled", most = most, pieces = self.role_name(role, most)),
        }
    }

    fn count_limits(&self, counting: Counting) -> Option<Phrase> {
        let fewer = match counting {
            Counting::Makruk => 0,
            Counting::Cambodian => 1,
            Counting::Asean => return None,
        };
        let of_pieces =
            BARE_KING_LIMITS.into_iter().filter(|&(_, role, _)| self.has(role)).map(|(count, role, limit)| {
                let pieces = phrase!("pocket-piece", count = count, pieces = self.role_name(role, count));
                phrase!("rule-count-with", limit = u32::from(limit - fewer), pieces = pieces)
            });
        let usual = u32::from(USUAL_LIMIT - fewer);
        let limits = super::list(of_pieces.chain([phrase!("rule-count-otherwise", limit = usual)]));
        Some(phrase!("rule-count-limits", usual = usual, limits = limits))
    }

    fn long_games(&self) -> Vec<Phrase> {
        let (options, mut said) = (self.rules.options(), Vec::new());
        let (times, limit) = (options.repetitions.0.max(2), options.move_limit.0);
        let ends = if self.rules.are_draws_claimed() { "claim" } else { score_id(options.repetition) };
        if options.repetitions.0 > 0 {
            said.push(match options.repetition {
                Score::Win | Score::Loss if options.repetition_is_whites => {
                    let winner = if options.repetition == Score::Win { Side::White } else { Side::Black };
                    phrase!("rule-repetition-side", times = times, side = self.side_name(winner))
                }
                _ => phrase!("rule-repetition", times = times, ends = ends),
            });
            said.extend(switches([(options.perpetual_check_loses, "rule-perpetual-check")]));
        }
        said.extend((limit > 0).then(|| phrase!("rule-move-limit", count = limit, ends = ends)));
        said.extend(switches([(options.shuttling_loses, "rule-shuttling")]));
        said.extend(options.counting.map(|counting| match counting {
            Counting::Makruk => phrase!("rule-counting-makruk"),
            Counting::Cambodian => phrase!("rule-counting-cambodian"),
            Counting::Asean => phrase!("rule-counting-asean"),
        }));
        said.extend(options.counting.and_then(|counting| self.count_limits(counting)));
        said.extend(options.material.map(|material| match material {
            Material::Janggi => phrase!("rule-points-janggi", side = self.side_name(Side::Black)),
            Material::Unweighted => phrase!("rule-points-pieces"),
            Material::WhiteDrawOdds => phrase!("rule-draw-odds", side = self.side_name(Side::White)),
            Material::BlackDrawOdds => phrase!("rule-draw-odds", side = self.side_name(Side::Black)),
        }));
        said
    }
}
