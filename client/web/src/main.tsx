// Starts the page.
import "./app/theme.css";

import { render } from "preact";

import { App } from "./app/app.tsx";
import { Navigation } from "./app/navigation.ts";
import { Connection } from "./connection/connection.ts";

const navigation = new Navigation();

document.addEventListener("visibilitychange", () =>
  document.hidden ? navigation.session?.noteHidden() : Connection.wakeAll(),
);
addEventListener("online", () => Connection.wakeAll());
addEventListener("pageshow", () => Connection.wakeAll());

render(<App navigation={navigation} />, document.getElementById("app")!);
