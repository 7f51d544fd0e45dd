// Starts the page.
import "./app/theme.css";
