use agent_client_protocol::v1::Responder;
use agent_client_protocol::v1::schema::RequestPermissionResponse;
use serde_json::{Value, json};

/// What an editor would show of one session.
#[derive(Default)]
pub struct Thread {
    pub view: Value,
    order: Vec<&'static str>,
    cards: Vec<Value>,
    pub permissions: Vec<(Value, Responder<RequestPermissionResponse>)>,
}

pub fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn each(list: &Value, field: &str) -> Value {
    items(list).map(|item| item[field].clone()).collect()
}

fn diffs_in(content: &Value) -> Value {
    items(content).filter(|item| item["type"] == "diff").cloned().collect()
}

fn append(target: &mut Value, more: &str) {
    *target = json!(text(target).to_owned() + more);
}

impl Thread {
    pub fn apply(&mut self, update: Value) {
        let chunk = text(&update["content"]["text"]);
        match text(&update["sessionUpdate"]) {
            "user_message_chunk" => self.add_text("user", "prompts", chunk),
            "agent_message_chunk" => self.add_text("agent", "answer", chunk),
            "agent_thought_chunk" => self.add_text("thought", "thought", chunk),
            "tool_call" => {
                // The SDK leaves out a kind or a status that has its default value.
                let id = &update["toolCallId"];
                self.cards.push(json!({"id": id, "kind": "other", "status": "pending"}));
                self.order.push("tool");
                self.update_card(&update);
            }
            "tool_call_update" => self.update_card(&update),
            "plan" => self.view["plan"] = update["entries"].clone(),
            "available_commands_update" => self.view["commands"] = each(&update["availableCommands"], "name"),
            "current_mode_update" => self.view["mode"] = update["currentModeId"].clone(),
            "config_option_update" => self.set_pickers(&update),
            "session_info_update" if update["title"].is_string() => self.view["title"] = update["title"].clone(),
            "usage_update" => self.view["usage"] = update,
            _ => {}
        }
    }

    pub fn add_text(&mut self, role: &'static str, field: &str, chunk: &str) {
        if self.order.last() != Some(&role) {
            self.order.push(role);
        }
        append(&mut self.view[field], chunk);
    }

    fn update_card(&mut self, update: &Value) {
        let Some(card) = self.cards.iter_mut().find(|card| card["id"] == update["toolCallId"]) else {
            return;
        };
        for field in ["title", "kind", "status", "locations"] {
            if !update[field].is_null() {
                card[field] = update[field].clone();
            }
        }
        let (content, meta) = (&update["content"], &update["_meta"]);
        if content.is_array() {
            card["text"] = json!(
                items(content)
                    .map(|item| text(&item["content"]["text"]))
                    .collect::<String>()
            );
            card["diffs"] = diffs_in(content);
        }
        append(&mut card["terminal"], text(&meta["terminal_output"]["data"]));
        for field in ["exit_code", "signal"] {
            if !meta["terminal_exit"][field].is_null() {
                card["exit"] = meta["terminal_exit"][field].clone();
            }
        }
    }

    pub fn set_pickers(&mut self, state: &Value) {
        if state["modes"].is_object() {
            self.view["mode"] = state["modes"]["currentModeId"].clone();
        }
        if state["configOptions"].is_array() {
            self.view["options"] = items(&state["configOptions"])
                .map(|option| json!({"id": option["id"], "value": option["currentValue"]}))
                .collect();
        }
    }

    pub fn look(&mut self) -> Value {
        self.permissions
            .retain(|(_, responder)| !responder.cancellation().is_cancelled());
        let shown = self.permissions.iter().map(|(request, _)| {
            let call = &request["toolCall"];
            let card = self.cards.iter().find(|card| card["id"] == call["toolCallId"]);
            let title = call.get("title").or(card.map(|card| &card["title"]));
            json!({"title": title, "options": each(&request["options"], "name"), "diffs": diffs_in(&call["content"])})
        });
        let mut view = self.view.clone();
        view["order"] = json!(self.order);
        view["cards"] = json!(self.cards);
        view["permissions"] = shown.collect();
        view
    }
}
