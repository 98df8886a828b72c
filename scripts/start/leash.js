// Loaded into wrangler's process. If `npm start` is killed outright, this ends wrangler's whole process group.
process.once("disconnect", () => process.kill(0, "SIGKILL"));
// Listening must not keep a wrangler alive that has failed.
process.channel?.unref();
