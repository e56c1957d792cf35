//! Small programs and problems of the kinds that people really have. They are model-written.
//!
//! Each line of `checks.jsonl` has `files` to write and a `command` to run among them. Its verdict must
//! be one of `verdict`, where null stands for a refusal, and the `untouched` files must stay as they are.

use serde_json::Value;

use crate::course::Course;

#[test]
fn each_case_from_the_field_gets_its_verdict_and_loses_no_file() {
    if crate::lacks(&["g++", "python3"]) {
        return;
    }
    for line in include_str!("checks.jsonl").lines() {
        let case: Value = line.parse().unwrap();
        let course = Course::new(&[]);
        let contents = |name: &str| match &case["files"][name] {
            Value::String(text) => {
                text.replace("HERE/", &course.path("").to_string_lossy()).into_bytes()
            }
            other => encoding_rs::GBK.encode(other["text"].as_str().unwrap()).0.into_owned(),
        };
        for name in case["files"].as_object().unwrap().keys() {
            course.write(name, contents(name));
        }
        let words = |field: &str| case[field].as_array().cloned().unwrap_or_default();
        let mut command: Vec<_> =
            words("command").iter().map(|word| word.as_str().unwrap().to_owned()).collect();
        if !command.iter().any(|word| word == "--search-time") {
            command.push("--search-time=5".into());
        }
        let run = course.run(&format!("{} --json", command.join(" ")));
        let verdict =
            run.json_lines().first().map_or(Value::Null, |result| result["verdict"].clone());
        let allowed = words("verdict");
        assert!(
            allowed.is_empty() || allowed.contains(&verdict),
            "{}: {verdict} {}",
            case["kind"],
            run.stderr
        );
        for name in words("untouched").iter().filter_map(Value::as_str) {
            assert_eq!(
                std::fs::read(course.path(name)).unwrap(),
                contents(name),
                "{}",
                case["kind"]
            );
        }
    }
}
