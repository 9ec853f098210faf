throw new Error("This optional module is not bundled");
