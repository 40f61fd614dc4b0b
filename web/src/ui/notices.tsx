import { notices } from "../state/notices.ts";
import { Toast } from "./toast.tsx";

export function Notices() {
  return (
    <div class="notices" aria-live="polite">
      {notices.value.map((notice) => (
        <Toast key={notice} notice={notice} />
      ))}
    </div>
  );
}
