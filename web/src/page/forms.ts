/** A form's `onSubmit`, which does this in place of loading another page. */
export const submitting =
  (submit: (form: HTMLFormElement) => unknown) =>
  (event: Event & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    submit(event.currentTarget);
  };
