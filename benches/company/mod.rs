//! A made-up company of any size, with the same shape at every size.
//!
//! For each 1,000 tuples it has about 50 people in 3 teams each, 5 teams in nested departments, 25 folders
//! nested 4 deep and granted to 2 teams each, and 550 documents. Four documents in ten are also shared with
//! one person, one in a hundred is denied to one, and one department in ten is walled off from a drive.

use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const FOLDERS_IN_A_DRIVE: usize = 40;

pub struct Company {
    pub tuples: Vec<(String, &'static str, String)>,
    /// The JSON of each.
    pub barriers: Vec<serde_json::Value>,
    pub people: usize,
    pub documents: usize,
    teams_of_person: Vec<[usize; 3]>,
    folders_of_team: Vec<Vec<usize>>,
    folders: usize,
}

impl Company {
    pub fn with_tuples(count: usize) -> Self {
        let mut random = SmallRng::seed_from_u64(1);
        let (people, teams, folders, documents) = (count / 20, count / 200, count / 40, count * 11 / 20);
        let mut tuples = Vec::with_capacity(count);
        let (team, folder) = (|n| format!("group:team-{n}"), |n| format!("folder:{}", id(n)));

        let teams_of_person: Vec<[usize; 3]> = (0..people).map(|_| distinct(&mut random, teams)).collect();
        for (n, of) in teams_of_person.iter().enumerate() {
            tuples.extend(of.map(|of| (Self::person(n), "member", team(of))));
        }
        tuples.extend((0..teams).map(|n| (team(n), "member", format!("group:department-{}", n / 10))));
        tuples.extend(
            (0..teams / 10).map(|n| (format!("group:department-{n}"), "member", format!("org:{}", n / 5))),
        );

        let mut folders_of_team = vec![Vec::new(); teams];
        for n in 0..folders {
            let within = n % FOLDERS_IN_A_DRIVE;
            if within > 0 {
                tuples.push((folder(n - within + (within - 1) / 3), "parent", folder(n)));
            }
            for (grantee, relation) in distinct::<2>(&mut random, teams).into_iter().zip(["viewer", "editor"])
            {
                tuples.push((team(grantee), relation, folder(n)));
                folders_of_team[grantee].push(n);
            }
        }
        tuples.extend((0..documents).map(|n| (folder(n % folders), "parent", format!("doc:{}", id(n)))));
        for n in 0..count - tuples.len() {
            let relation = if n % 40 == 0 { "denied" } else { "viewer" };
            tuples.push((
                Self::person(random.random_range(0..people)),
                relation,
                format!("doc:{}", id(n * 2)),
            ));
        }

        let wall = |department| {
            let drive = folder(random.random_range(0..folders / FOLDERS_IN_A_DRIVE) * FOLDERS_IN_A_DRIVE);
            let members = [format!("group:department-{department}")];
            let sides =
                serde_json::json!([{"members": members, "objects": []}, {"members": [], "objects": [drive]}]);
            serde_json::json!({"id": format!("wall-{department}"), "sides": sides})
        };
        let barriers = (0..teams / 10).step_by(10).map(wall).collect();
        Self { tuples, barriers, people, documents, teams_of_person, folders_of_team, folders }
    }

    pub fn person(number: usize) -> String {
        format!("user:person-{number}@example.com")
    }

    /// Twenty document ids: half from the folders of the person's teams, and half from anywhere.
    pub fn candidates(&self, person: usize, random: &mut SmallRng) -> Vec<String> {
        let candidate = |near: bool| {
            let team = *self.teams_of_person[person].choose(random).unwrap();
            match self.folders_of_team[team].choose(random).filter(|_| near) {
                Some(folder) => {
                    id(folder + self.folders * random.random_range(0..self.documents / self.folders))
                }
                None => id(random.random_range(0..self.documents)),
            }
        };
        [true, false].into_iter().cycle().take(20).map(candidate).collect()
    }
}

/// Sixteen hexadecimal digits that look random, as the ids of source systems do.
pub fn id(number: usize) -> String {
    format!("{:016x}", (number as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15))
}

fn distinct<const N: usize>(random: &mut SmallRng, below: usize) -> [usize; N] {
    rand::seq::index::sample_array(random, below).unwrap()
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
