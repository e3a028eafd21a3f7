//! An editor with no window, on the Rust SDK. It shows what the SDK has parsed.

mod thread;

use agent_client_protocol::v1::{ConnectionTo, schema::*};
use agent_client_protocol::{AcpAgent, Agent, Client, Error, on_receive_notification, on_receive_request};
use futures::channel::mpsc::{UnboundedReceiver, unbounded};
use futures::{StreamExt, executor::block_on, future::select};
use serde_json::{Value, from_value, json};
use std::collections::HashMap;
use std::pin::pin;
use std::sync::{Arc, Mutex};
use thread::{Thread, items, text};

#[derive(Default)]
struct State {
    view: Value,
    threads: HashMap<String, Thread>,
}

#[derive(Clone, Default)]
struct Editor(Arc<Mutex<State>>);

/// Sends the SDK's typed request, and gives its typed response as JSON.
macro_rules! request {
    ($agent:expr, $request:ty, $params:expr) => {
        $agent
            .send_request(from_value::<$request>($params)?)
            .block_task()
            .await
            .map(|response| json!(response))
    };
}

impl Editor {
    fn show(&self, field: &str, value: Value) {
        self.0.lock().unwrap().view[field] = value;
    }

    fn with<T>(&self, message: &Value, change: impl FnOnce(&mut Thread) -> T) -> T {
        let id = text(&message["sessionId"]).to_owned();
        change(self.0.lock().unwrap().threads.entry(id).or_default())
    }

    fn look(&self, command: &Value) -> Value {
        let mut view = self.with(command, Thread::look);
        for field in ["connection", "error", "history"] {
            view[field] = self.0.lock().unwrap().view[field].clone();
        }
        view
    }

    async fn run(&self, start: Value, actions: UnboundedReceiver<Value>) -> Result<(), Error> {
        let (updates, permissions) = (self.clone(), self.clone());
        let on_update = async move |notification: SessionNotification, _| {
            let params = json!(notification);
            updates.with(&params, |thread| thread.apply(params["update"].clone()));
            Ok(())
        };
        let on_permission = async move |request: RequestPermissionRequest, responder, _| {
            let params = json!(request);
            permissions.with(&params, |thread| thread.permissions.push((params.clone(), responder)));
            Ok(())
        };
        let process = AcpAgent::from_args(items(&start["command"]).map(text))?;
        Client
            .v1()
            .on_receive_notification(on_update, on_receive_notification!())
            .on_receive_request(on_permission, on_receive_request!())
            .connect_with(process, async |agent| self.serve(agent, &start["cwd"], actions).await)
            .await
    }

    async fn serve(
        &self,
        agent: ConnectionTo<Agent>,
        cwd: &Value,
        actions: UnboundedReceiver<Value>,
    ) -> Result<(), Error> {
        let hello = json!({
            "protocolVersion": 1,
            "clientInfo": {"name": "agent-client-protocol (Rust)", "version": sdk_version()},
            "clientCapabilities": {"_meta": {"terminal_output": true}},
        });
        let offers = request!(agent, InitializeRequest, hello)?;
        if offers["protocolVersion"] != 1 {
            return Ok(());
        }
        self.show("connection", json!("ready"));
        let acting = actions.for_each_concurrent(None, async |mut action| {
            action["cwd"] = cwd.clone();
            action["mcpServers"] = json!([]);
            if let Err(error) = self.act(&agent, &offers["agentCapabilities"], action).await {
                self.show("error", json!(error.message));
            }
        });
        select(pin!(acting), pin!(agent.incoming_closed())).await;
        Ok(())
    }

    async fn act(&self, agent: &ConnectionTo<Agent>, offers: &Value, mut action: Value) -> Result<(), Error> {
        let (fields, name) = (action.clone(), text(&action["do"]).to_owned());
        let is_offered = offers["sessionCapabilities"][&name].is_object();
        let response = match name.as_str() {
            "new" => request!(agent, NewSessionRequest, fields)?,
            "load" if offers["loadSession"] == true => {
                self.with(&action, |thread| *thread = Thread::default());
                request!(agent, LoadSessionRequest, fields)?
            }
            "resume" if is_offered => request!(agent, ResumeSessionRequest, fields)?,
            "close" if is_offered => request!(agent, CloseSessionRequest, fields)?,
            "delete" if is_offered => request!(agent, DeleteSessionRequest, fields)?,
            "set_option" => request!(agent, SetSessionConfigOptionRequest, fields)?,
            "sign_in" => request!(agent, AuthenticateRequest, fields)?,
            "set_mode" => {
                request!(agent, SetSessionModeRequest, fields)?;
                json!({"modes": {"currentModeId": action["modeId"]}})
            }
            "list" if is_offered => return self.list(agent).await,
            "prompt" => return self.prompt(agent, fields).await,
            "cancel" => {
                agent.send_notification(from_value::<CancelNotification>(fields)?)?;
                return self.answer(&action, usize::MAX, json!({"outcome": "cancelled"}));
            }
            "choose" => {
                return self.answer(
                    &action,
                    1,
                    json!({"outcome": "selected", "optionId": action["optionId"]}),
                );
            }
            _ => return Ok(()),
        };
        if name == "new" {
            action["sessionId"] = response["sessionId"].clone();
        }
        self.with(&action, |thread| {
            thread.set_pickers(&response);
            if ["new", "load", "resume"].contains(&name.as_str()) {
                thread.view["turn"] = json!("idle");
            }
        });
        Ok(())
    }

    async fn prompt(&self, agent: &ConnectionTo<Agent>, action: Value) -> Result<(), Error> {
        self.with(&action, |thread| {
            thread.add_text("user", "prompts", text(&action["text"]));
            thread.view["turn"] = json!("running");
        });
        let params = json!({"sessionId": action["sessionId"], "prompt": [{"type": "text", "text": action["text"]}]});
        let outcome = request!(agent, PromptRequest, params);
        let turn = outcome
            .as_ref()
            .map_or(json!("failed"), |response| response["stopReason"].clone());
        self.with(&action, |thread| thread.view["turn"] = turn);
        outcome.map(drop)
    }

    async fn list(&self, agent: &ConnectionTo<Agent>) -> Result<(), Error> {
        let (mut titles, mut cursor) = (vec![], Value::Null);
        loop {
            let page = request!(agent, ListSessionsRequest, json!({"cursor": cursor}))?;
            titles.extend(items(&page["sessions"]).map(|session| session["title"].clone()));
            self.show("history", json!(titles));
            cursor = page["nextCursor"].clone();
            if cursor.is_null() {
                return Ok(());
            }
        }
    }

    /// Answers the oldest `count` permission requests.
    fn answer(&self, action: &Value, count: usize, outcome: Value) -> Result<(), Error> {
        self.with(action, |thread| {
            let count = count.min(thread.permissions.len());
            for (_, responder) in thread.permissions.drain(..count) {
                responder.respond(from_value(json!({"outcome": outcome}))?)?;
            }
            Ok(())
        })
    }
}

fn sdk_version() -> &'static str {
    let (_, rest) = include_str!("../Cargo.toml").split_once("version = \"=").unwrap();
    rest.split('"').next().unwrap()
}

fn main() {
    let (mut editor, mut actions) = (Editor::default(), None);
    for line in std::io::stdin().lines() {
        let command: Value = serde_json::from_str(&line.unwrap()).unwrap();
        let mut reply = json!({});
        match text(&command["do"]) {
            "start" => {
                let (sender, receiver) = unbounded();
                (editor, actions) = (Editor::default(), Some(sender));
                let editor = editor.clone();
                std::thread::spawn(move || {
                    if let Err(error) = block_on(editor.run(command, receiver)) {
                        editor.show("error", json!(error.message));
                    }
                    editor.show("connection", json!("closed"));
                });
            }
            "look" => reply = editor.look(&command),
            "stop" => actions = None,
            _ => drop(actions.as_ref().map(|sender| sender.unbounded_send(command))),
        }
        println!("{reply}");
    }
}
